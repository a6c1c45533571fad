/** Rows in columns: CSV with any separator, and Markdown tables. */
import Papa from 'papaparse';
import { refuse } from '../../../mechanics/refusal.ts';
import { wholeOf } from '../loose-json.ts';
import { unmarked } from '../markup.ts';
import { giveUp, quoted } from '../reading.ts';
import type { Row, TableDraft } from './build-table.ts';
import { readDice, readKey } from './row-key.ts';

export type Grid = readonly (readonly string[])[];

const SEPARATORS = ['\t', '|', ';', ','];
const MOST_COLUMNS = 200;

const KEY =
  /^(?:#|no\.?|n|id|number|roll(?:ed)?|range|dic?e|faces|total|key|(?:dic?e|d\d+) roll|roll \(.*\))$/i;
const WEIGHT = /^(?:weights?|chance|odds|frequency|probability|count|%)$/i;
const TEXT = /^(?:text|results?|entry|entries|names?|item|outcome|description|title|value|option|effect)$/i;
const LOW = /^(?:low|min|from)$/i;
const HIGH = /^(?:high|max|to)$/i;
const DATE = /^(?:\d{1,2}[- ][a-z]{3}|[a-z]{3}[- ]\d{1,2}|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4})$/i;

const isKeyHeading = (cell: string): boolean => KEY.test(cell) || readDice(cell)?.rest === '';
export const isHeading = (cell: string): boolean =>
  isKeyHeading(cell) || [WEIGHT, TEXT, LOW, HIGH].some((words) => words.test(cell));
const isHeader = (cells: readonly string[]): boolean => cells.some(isHeading) && !cells.some(readKey);
const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

/** The cells of the lines, if most of them are parted by one separator. */
export function splitGrid(
  lines: readonly string[],
  declared?: string,
): { grid: Grid; separator: string } | undefined {
  const scored = (declared ? [declared] : SEPARATORS).flatMap((separator) => {
    if (!lines.some((line) => line.includes(separator))) return [];
    if (lines.some((line) => line.split(separator, MOST_COLUMNS + 1).length > MOST_COLUMNS)) return [];
    const isMarkdown = separator === '|' && lines.some((line) => line.startsWith('|'));
    const parsed = isMarkdown
      ? { data: lines.map((line) => line.split(/(?<!\\)\|/).map(unmarked)), errors: [] }
      : Papa.parse<string[]>(lines.join('\n'), { delimiter: separator, newline: '\n' });
    // A stray quote would swallow the rows after it, so the quotes are then taken as plain text.
    const data = parsed.errors.length > 0 ? lines.map((line) => line.split(separator)) : parsed.data;
    const rows = data.map((cells) => cells.map((cell) => cell.trim())).filter((cells) => cells.some(Boolean));
    const margin = rows.reduce((least, cells) => Math.min(least, cells.findIndex(Boolean)), MOST_COLUMNS);
    const grid = rows.map((cells) => cells.slice(margin));
    const parted = rows.filter((cells) => cells.length > 1).length;
    const keyed = grid.filter((cells) => cells.length > 1 && readKey(cells[0] ?? '')).length;
    const isOpen =
      parsed.errors.some(({ code, row }) => code === 'MissingQuotes' && row === parsed.data.length - 1) &&
      lines.at(-1)?.includes(`${separator}"`) &&
      lines.at(-1)?.split('"').length === 2;
    return parted * 2 >= rows.length ? { grid, separator, score: parted + keyed, isOpen } : [];
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  if (best?.isOpen) giveUp(refuse('That table is cut short: it ends inside a quoted cell.'));
  return best;
}

/** Whether the separators part columns, rather than being the punctuation of plain entries. */
export function isColumnar(grid: Grid, separator: string, lines: readonly string[]): boolean {
  if (
    separator === '\t' ||
    separator === '|' ||
    grid.slice(0, 5).some((cells) => cells.length > 1 && isHeader(cells))
  )
    return true;
  const most = (isSo: (cells: readonly string[]) => unknown) => grid.filter(isSo).length * 2 >= grid.length;
  return (
    most(
      (cells) =>
        cells.length > 1 && (readKey(cells[0] ?? '') || readKey(cells.at(-1) ?? '') || cells.at(-1) === ''),
    ) || lines.every((line) => !line.replace(/"[^"]*"/g, '').includes(`${separator} `))
  );
}

function weighed(body: Grid, column: number, draft: TableDraft): Row[] {
  const weights = body.map((cells) => {
    const said = (cells[column] ?? '').replace(/ ?%$/, '').replace(/,(?=\d{1,2}$)/, '.');
    if (said === '') draft.warnings.push(`${quoted(filled(cells).join(' '))} has no weight, so it has 1`);
    if (!/^(?:\+?\d{0,9}(?:\.\d{1,6})?)$/.test(said))
      giveUp(refuse(`The row ${quoted(filled(cells).join(' '))} has a weight that is not a number from 0.`));
    return said === '' ? 1 : Number(said);
  });
  const scale =
    [1, 10, 100, 1e3, 1e4, 1e5].find((by) =>
      weights.every((weight) => Number.isInteger(+(weight * by).toFixed(6))),
    ) ?? 1e6;
  if (weights.includes(0)) draft.warnings.push('rows with a weight of 0 were left out');
  return body
    .map((cells, i) => ({
      weight: Math.round((weights[i] ?? 1) * scale),
      texts: cells.filter((_, at) => at !== column),
    }))
    .filter(({ weight }) => weight > 0);
}

/** A printed table may set its rows side by side, with a key column for each half. */
function keyed(body: Grid, columns: readonly number[], rejoin: string | undefined): Row[] {
  return columns.flatMap((column, i) =>
    body.flatMap((cells) => {
      const own = cells.slice(i === 0 ? 0 : column, columns[i + 1]);
      const [said = ''] = own.splice(i === 0 ? column : 0, 1);
      if (DATE.test(said))
        giveUp(
          refuse(
            `A spreadsheet has turned a range into the date ${quoted(said)}. Format that column as text.`,
          ),
        );
      let key = readKey(said);
      // With no quotes, a comma also parts "13,14".
      while (
        rejoin &&
        typeof key === 'object' &&
        filled(own).length > 1 &&
        wholeOf(own[0]) === (key.at(-1)?.high ?? 0) + 1
      ) {
        const next = Number(own.shift());
        key = [...key, { low: next, high: next }];
      }
      const texts = filled(key ? own : [said, ...own]);
      return key || texts.length > 0 ? { key, texts: rejoin ? [texts.join(rejoin)] : texts } : [];
    }),
  );
}

/** Fills in the draft's rows and dice, and gives the lines above them. */
export function readGrid(grid: Grid, separator: string, hasRule: boolean, draft: TableDraft): string[] {
  const firstWide = grid.findIndex((cells) => filled(cells).length > 1);
  const named = grid
    .slice(0, 6)
    .findIndex(
      (cells, i) =>
        isHeader(cells) && i >= firstWide && !grid.slice(0, i).some((above) => readKey(above[0] ?? '')),
    );
  const firstKeyed = grid.findIndex(([first = '']) => readKey(first));
  const isKeyed =
    grid.filter(([first = '']) => readKey(first)).length * 2 >= grid.length - Math.min(firstKeyed, 5) &&
    firstKeyed >= 0 &&
    firstKeyed < 6;
  const isWide = grid.filter((cells) => filled(cells).length > 1).length * 2 > grid.length;
  let start = isKeyed ? firstKeyed : isWide && firstWide < 4 ? firstWide : 0;
  const isNumeric = (cells: readonly string[] = []) => readKey(filled(cells).at(-1) ?? '') !== undefined;
  let at = named;
  if (at < 0 && isKeyed) at = filled(grid[start - 1] ?? []).length > 1 ? start - 1 : -1;
  else if (
    at < 0 &&
    (hasRule ||
      (!isNumeric(grid[start]) && grid.length > start + 1 && grid.slice(start + 1).every(isNumeric)))
  )
    at = start;
  if (at >= 0) start = at + 1;
  const [header, body] = [grid[at] ?? [], grid.slice(start)];
  const above = grid.slice(0, at >= 0 ? at : start).map((cells) => filled(cells).join(' '));
  draft.dice =
    header.map((cell) => readDice(cell.replace(/^roll \(/i, '('))?.dice).find(Boolean) ?? draft.dice;
  const subject = filled(header).filter((cell) => !isHeading(cell));
  if (subject.length === 1 && filled(header).length <= 2 && above.length === 0)
    draft.name ||= subject[0] ?? '';

  const column = (words: RegExp) => header.findIndex((cell) => words.test(cell));
  const holdsKeys = (i: number) => body.filter((cells) => readKey(cells[i] ?? '')).length * 2 >= body.length;
  const keys = header.flatMap((cell, i) => (isKeyHeading(cell) && holdsKeys(i) ? i : []));
  const [low, high, last] = [column(LOW), column(HIGH), filled(body[0] ?? []).length - 1];
  if (column(WEIGHT) >= 0) {
    const rest = body.map((cells) => cells.map((cell, i) => (keys.includes(i) ? '' : cell)));
    draft.rows = weighed(rest, column(WEIGHT), draft);
  } else if (low >= 0 && high >= 0) {
    const joined = body.map((cells) => [
      filled([cells[low] ?? '', cells[high] ?? '']).join(' to '),
      ...cells.filter((_, i) => i !== low && i !== high),
    ]);
    draft.rows = keyed(joined, [0], undefined);
  } else if (keys.length > 0 || isKeyed) {
    const widths = new Set(body.map((cells) => cells.length));
    const isRagged = separator === ',' && (at >= 0 ? filled(header).length === 2 : widths.size > 1);
    const isSideBySide = keys.every((i) => header[i] === header[keys[0] ?? 0]);
    draft.rows = keyed(
      body,
      keys.length === 0 ? [0] : isSideBySide ? keys : keys.slice(0, 1),
      isRagged ? ', ' : undefined,
    );
  } else if (last > 0 && body.every((cells) => /^\d{1,9}$/.test(cells[last] ?? ''))) {
    draft.warnings.push('its last column was read as weights');
    draft.rows = weighed(body, last, draft);
  } else
    draft.rows =
      last > 0 && holdsKeys(last) ? keyed(body, [last], undefined) : body.map((texts) => ({ texts }));
  return above;
}
