/** Random tables typed or pasted as text, one or several. */
import { refuse } from '../../../mechanics/refusal.ts';
import { LIMITS, TOO_MANY_ROWS } from '../limits.ts';
import { BULLET, isRule, unmarked } from '../markup.ts';
import { giveUp, quoted, type Reading, someOf } from '../reading.ts';
import { addTable, type Row, type TableDraft } from './build-table.ts';
import { isColumnar, isHeading, readGrid, splitGrid } from './grid.ts';
import { readKeyedLines } from './keyed-lines.ts';
import { readDice, readKey } from './row-key.ts';

const NEITHER = refuse(
  'That text is neither a character nor a table. A character needs aspects or rated skills, and a table needs one entry a line.',
);

interface Passage {
  readonly titles: string[];
  readonly lines: string[];
  /** Which of the lines have a blank line above them. */
  readonly gaps: number[];
  hasRule: boolean;
}

/** "d20 Weather" above rows is a title, but "2d4 wolves" among other entries is an entry. */
function isDiceTitle(line: string, above: string | undefined, below: string): boolean {
  if (!readDice(line) || /[\t|,;]/.test(line) || readDice(below)) return false;
  if (above === undefined) return /^[^\d]/.test(line) || /^[-+−\d#|[]/.test(below);
  return /^\d/.test(above) && !readDice(above) && /^(?:0*1\b|###)/.test(below);
}

/** A heading or a title with dice starts a new table. */
function passagesIn(all: readonly string[]): Passage[] {
  const passages: Passage[] = [];
  let hasGap = false;
  for (const [i, raw] of all.entries()) {
    const line = raw.trim();
    let last = passages.at(-1);
    if (!/[^\s,;|"]/.test(line) || isRule(line)) {
      if (last && line.includes('|') && line.includes('-')) last.hasRule = true;
      else hasGap = true;
      continue;
    }
    const next = (all[i + 1] || all[i + 2] || '').trim();
    const isTitle = /^#{1,6} +[^\s|,;]/.test(line) || isDiceTitle(line, last?.lines.at(-1), next);
    const isNewGrid = hasGap && last?.hasRule && line.includes('|') && next.includes('|') && isRule(next);
    if (!last || ((isTitle || isNewGrid) && last.lines.length > 0)) {
      last = { titles: [], lines: [], gaps: [], hasRule: false };
      passages.push(last);
    }
    if (hasGap && !isTitle && last.lines.length > 0) last.gaps.push(last.lines.length);
    if (isTitle) last.titles.push(unmarked(line.replace(/^#+/, '')));
    else last.lines.push(raw.includes('\t') ? raw : line);
    hasGap = false;
  }
  return passages;
}

/** Sentences that run over the ends of their lines, paragraphs, or a program. */
function isProse(lines: readonly string[], gaps: number): boolean {
  const share = (isSo: (line: string, i: number) => boolean) => lines.filter(isSo).length / lines.length;
  const runsOn = (line: string, i: number) =>
    line.length > 50 && /[\p{L},]$/u.test(line) && /^\p{Ll}/u.test(lines[i + 1] ?? '');
  return (
    (gaps > 0 &&
      lines.length < 8 &&
      share((line) => /[.,!?]$/.test(line)) > 0.5 &&
      share((line) => /,$|[.!?] \p{Lu}/u.test(line)) > 0.3) ||
    (share(runsOn) >= 0.25 && lines.some((line) => /[.!?](?: |$)/.test(line))) ||
    share((line) => line.length > 160 || (line.length > 80 && /[.!?] \p{Lu}/u.test(line))) >= 0.5 ||
    share((line) => /[{};]$|^<\/?\w|^[\w.]+ ?= ?\S/.test(line)) >= 0.5 ||
    share((line) => !/[\p{L}\p{N}\p{So}]/u.test(line)) >= 0.5
  );
}

function readList({ lines: raw, gaps, titles }: Passage, draft: TableDraft): string[] {
  const lines = raw.map((line) => line.trim());
  const [first = ''] = lines;
  const bullets = lines.filter((line) => BULLET.test(line)).length;
  const isBulleted = bullets * 2 >= lines.length;
  if (!isBulleted && isProse(lines, gaps.length)) return lines;
  const isSetApart =
    gaps.length === 1 && (gaps[0] ?? 0) <= 2 && lines.length > 2 * (gaps[0] ?? 0) && titles.length === 0;
  let start = isSetApart ? (gaps[0] ?? 0) : first.endsWith(':') ? 1 : 0;
  if (isBulleted) start = lines.findIndex((line) => BULLET.test(line));
  const hasHeader = isHeading(lines[start] ?? '') && lines.length > start + 2;
  draft.rows = lines.slice(start + Number(hasHeader)).map((line) => {
    const isQuoted = /^"[^"]*(?:,|"")/.test(line) && line.endsWith('"');
    return {
      texts: [isQuoted ? line.slice(1, -1).replaceAll('""', '"') : unmarked(line.replace(BULLET, ''))],
    };
  });
  return lines.slice(0, start);
}

/** A line with no key among keyed rows is the rest of the row above, wrapped. */
function withWrappedJoined(rows: readonly Row[], draft: TableDraft, isGrid: boolean): Row[] {
  const isFaces = rows.filter(({ key }) => typeof key === 'string').length * 2 > rows.length;
  // A spreadsheet writes `0000` as 0.
  const keyOf = ({ key }: Row) =>
    isFaces && typeof key === 'object'
      ? key[0]?.high === 0
        ? '0000'
        : undefined
      : !isFaces && typeof key === 'string'
        ? undefined
        : key;
  if (!rows.some(keyOf)) return [...rows];
  const joined: Row[] = [];
  const loose: string[] = [];
  for (const row of rows) {
    const [key, above, text] = [keyOf(row), joined.at(-1), row.texts.join(' ')];
    if (key) joined.push({ ...row, key });
    else {
      loose.push(quoted(text));
      if (above && !isGrid)
        joined[joined.length - 1] = { ...above, texts: [`${above.texts[0]}${above.texts[0] && ' '}${text}`] };
    }
  }
  if (loose.length > 0)
    draft.warnings.push(
      `lines with no roll were ${isGrid ? 'left out' : 'joined to the row above'}: ${someOf(loose)}`,
    );
  return joined;
}

/** Fills in the draft's rows, and gives the lines above them. */
function readRows(passage: Passage, draft: TableDraft, declared: string | undefined): string[] {
  const { lines, hasRule } = passage;
  const plain = lines.map((line) => unmarked(line.replaceAll('\t', ' ')));
  const hasDice = passage.titles.some(readDice);
  const rows =
    readKeyedLines(plain, hasDice) ??
    readKeyedLines(
      plain.map((line) => line.replace(BULLET, '')),
      hasDice,
    );
  const split = splitGrid(lines, declared);
  const keyedLines = rows?.filter(({ key }) => key).length ?? 0;
  const keyedCells = split?.grid.filter((cells) => cells.length > 1 && readKey(cells[0] ?? '')).length ?? 0;
  // "1,2 Rain" is two numbers and a text, though it also parts at its comma.
  const isGrid =
    split &&
    (keyedLines === 0 || keyedCells > keyedLines || (keyedCells === keyedLines && split.separator !== ','));
  if (isGrid && isColumnar(split.grid, split.separator, lines)) {
    const above = readGrid(split.grid, split.separator, hasRule, draft);
    draft.rows = withWrappedJoined(draft.rows, draft, true);
    return above;
  }
  if (!rows) return readList(passage, draft);
  const start = Math.max(
    0,
    rows.findIndex(({ key }) => key),
  );
  draft.rows = withWrappedJoined(rows.slice(start), draft, false);
  return plain
    .slice(0, start)
    .filter((line) => !line.split(' ').every((word) => isHeading(word) && !readDice(word)));
}

export function readTextTables(all: readonly string[], reading: Reading, fallbackName: string): void {
  const declared = /^"?sep=(.)"?$/i.exec(all[0] ?? '')?.[1];
  const passages = passagesIn(all.slice(declared ? 1 : 0));
  // Titles, headers and wrapped lines are not rows, so the exact count comes later.
  if (passages.reduce((sum, { lines }) => sum + lines.length + 1, 0) > 3 * LIMITS.rows) giveUp(TOO_MANY_ROWS);
  const skipped: string[] = [];
  let hasRolls = false;
  for (const passage of passages) {
    const draft: TableDraft = { name: '', rows: [], warnings: [] };
    const said = passage.titles.concat(readRows(passage, draft, declared).map(unmarked));
    if (draft.rows.length < (draft.rows[0]?.key ? 1 : 2)) {
      skipped.push(quoted(said[0] ?? passage.lines[0] ?? ''));
      continue;
    }
    hasRolls ||= passage.hasRule || draft.rows[0]?.key !== undefined;
    const rolled = said
      .map((line) => readDice(line) ?? readDice(/\(\d*d[\w%]+\)$/i.exec(line)?.[0] ?? ''))
      .find(Boolean);
    const [title, ...left] = said
      .map((line) => readDice(line)?.rest ?? line)
      .filter((line) => line && !isHeading(line));
    draft.name = title?.replace(/:$/, '') ?? draft.name;
    draft.dice ??= rolled?.dice;
    // One Foundry importer puts a description after three hashes.
    draft.rows = draft.rows.map((row) => {
      const parts = row.texts.map((text) => text.split(' ### ', 2));
      left.push(...parts.flatMap(([, description]) => description ?? []));
      return { ...row, texts: parts.map(([text = '']) => text.trim()) };
    });
    if (left.length > 0) draft.warnings.push(`descriptions were left out: ${someOf(left.map(quoted))}`);
    addTable(reading, draft, fallbackName);
  }
  // An article with a few bullets in it is still an article.
  if (reading.tables.length === 0 || (!hasRolls && skipped.length > reading.tables.length)) giveUp(NEITHER);
  if (skipped.length > 0) reading.warnings.push(`Left out as not tables: ${someOf(skipped)}.`);
}
