/** Rolling on any kind of table. */
import { LIMITS } from '../dice/notation.ts';
import { distributionOf } from '../dice/odds.ts';
import { FOUR_FUDGE, highestFace, type Pool, shapesOf } from '../dice/pool.ts';
import { signed } from '../fate/ladder.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { totalOf } from './fudge.ts';
import type { Cell, ListTable, Table, TotalTable } from './table.ts';
import { cellKeyOf, readCell, sayMix } from './triangle.ts';

export const nameOfTable = ({ name, kind }: Table): string =>
  name.trim() || (kind === 'triangle' ? 'Unnamed triangle' : 'Unnamed table');

/** A line of a plain table as it is rolled. */
export interface Row {
  readonly key: string;
  /** What the dice must show: "3–5" or "+2". */
  readonly on: string;
  readonly text: string;
  readonly ways: number;
}

/** A list's blank entries are left out, so one that is still being written cannot come up. */
export function rowsOf(table: ListTable | TotalTable): Row[] {
  if (table.kind === 'total') {
    const { ways } = distributionOf(FOUR_FUDGE);
    return table.rows.map((text, i) => ({
      key: String(i),
      on: signed(i - 4),
      text: text.trim(),
      ways: ways[i] ?? 0,
    }));
  }
  let last = 0;
  return table.entries.flatMap(({ text, weight }, i) => {
    if (!text.trim()) return [];
    const first = last + 1;
    last += weight;
    return [
      { key: String(i), on: weight > 1 ? `${first}–${last}` : `${first}`, text: text.trim(), ways: weight },
    ];
  });
}

export const waysIn = (rows: readonly Row[]): number => rows.reduce((sum, { ways }) => sum + ways, 0);

/** One die with a face for each way, or past a d100, several that are read as digits. */
const diceFor = (ways: number): Pool =>
  ways <= LIMITS.sides
    ? [{ count: 1, sides: ways }]
    : [...diceFor(Math.ceil(ways / LIMITS.sides)), { count: 1, sides: LIMITS.sides }];

export function poolOf(table: Table): Pool | Refusal {
  if (table.kind !== 'list') return FOUR_FUDGE;
  const ways = waysIn(rowsOf(table));
  return ways > 0 ? diceFor(ways) : refuse('This list has nothing to roll yet. Edit it and add an entry.');
}

export interface Found extends Cell {
  /** The cell's or the row's. */
  readonly key: string;
  /** How the dice led there. */
  readonly how: string;
}

/** `undefined` when several dice count past the end of a long list, and must be thrown again. */
export function lookUp(table: Table, faces: readonly number[]): Found | undefined {
  if (table.kind === 'triangle') {
    const key = cellKeyOf(faces);
    const cell = readCell(table, key);
    const mix = sayMix(table, key);
    return { ...cell, key, how: cell.title === mix ? '' : mix };
  }
  const rows = rowsOf(table);
  const found = (row: Row | undefined, how: string) =>
    row && { key: row.key, title: row.text || 'Nothing is written here', text: '', how };
  if (table.kind === 'total') return found(rows[totalOf(faces) + 4], `Total ${signed(totalOf(faces))}`);
  const ways = waysIn(rows);
  const number = shapesOf(diceFor(ways)).reduce<number>(
    (sum, sides, i) => sum * highestFace(sides) + (faces[i] ?? 1) - 1,
    0,
  );
  let passed = 0;
  const row = rows.find((each) => {
    passed += each.ways;
    return number < passed;
  });
  return found(row, `${number + 1} of ${ways}`);
}
