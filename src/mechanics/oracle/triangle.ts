/** The Triangle reads 4dF by how many of each face came up, so that three forces can pull on one roll. */
import { percent } from '../dice/odds.ts';
import type { Cell, Triangle } from './table.ts';

/** The faces that stand for a triangle's corners, in the order of `corners`. */
export const CORNER_FACES = [1, 0, -1] as const;

/** How many dice side with each corner. */
export type Mix = readonly [plus: number, blank: number, minus: number];

const keyOfMix = ([plus, blank, minus]: Mix): string =>
  '+'.repeat(plus) + '0'.repeat(blank) + '-'.repeat(minus);

export function mixOf(key: string): Mix {
  const count = (mark: string) => key.split(mark).length - 1;
  return [count('+'), count('0'), count('-')];
}

export const cellKeyOf = (faces: readonly number[]): string =>
  keyOfMix(mixOf(faces.map((face) => '-0+'.charAt(face + 1)).join('')));

export const facesOfCell = (key: string): number[] => [...key].map((mark) => '-0+'.indexOf(mark) - 1);

/** As drawn: `0000` at the top, `++++` bottom left and `----` bottom right. */
export const CELL_ROWS: readonly (readonly string[])[] = [0, 1, 2, 3, 4].map((row) =>
  Array.from({ length: row + 1 }, (_, minus) => keyOfMix([row - minus, 4 - row, minus])),
);

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** How many of the 81 throws land on a cell. */
export const waysOfCell = (key: string): number =>
  mixOf(key).reduce((ways, count) => ways / factorial(count), factorial(4));

export const percentOf81 = (ways: number): string => percent(ways / 81);

export const cornerName = ({ corners }: Triangle, corner: number): string =>
  corners[corner]?.trim() || (['Plus', 'Blank', 'Minus'][corner] ?? '');

/** "Crown 2, Guild 1, Church 1": the strongest force first, and none that is absent. */
export const sayMix = (triangle: Triangle, key: string): string =>
  mixOf(key)
    .map((count, corner) => ({ count, name: cornerName(triangle, corner) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => `${name} ${count}`)
    .join(', ');

/** A cell always has a title: its own, or else its text, or else its mix. */
export function readCell(triangle: Triangle, key: string): Cell {
  const title = triangle.cells[key]?.title.trim() ?? '';
  const text = triangle.cells[key]?.text.trim() ?? '';
  return title ? { title, text } : { title: text || sayMix(triangle, key), text: '' };
}

/** A triangle from its cells in the short form that the built-in ones are written in. */
export const writtenTriangle = (
  id: string,
  name: string,
  corners: Triangle['corners'],
  cells: Readonly<Record<string, readonly [title: string, text: string]>>,
): Triangle => ({
  kind: 'triangle',
  id,
  name,
  corners,
  cells: Object.fromEntries(Object.entries(cells).map(([key, [title, text]]) => [key, { title, text }])),
});
