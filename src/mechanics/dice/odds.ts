import { highestFace, lowestFace, type Pool, rangeOf, type Term } from './pool.ts';

/** `ways[i]` of the `outOf` possible throws come to `lowest + i`. Counts are exact up to 2⁵³. */
export interface Distribution {
  readonly lowest: number;
  readonly ways: readonly number[];
  readonly outOf: number;
}

export interface Chance {
  readonly total: number;
  readonly chance: number;
}

function addInto(target: number[], source: readonly number[], offset: number, weight: number): void {
  while (target.length < source.length + offset) target.push(0);
  for (let i = 0; i < source.length; i++) {
    target[i + offset] = (target[i + offset] ?? 0) + (source[i] ?? 0) * weight;
  }
}

function convolve(a: readonly number[], b: readonly number[]): number[] {
  const sums: number[] = [];
  for (const [offset, weight] of b.entries()) addInto(sums, a, offset, weight);
  return sums;
}

/**
 * Ways for the best `keep` of `count` dice, each marked 0 to `faces` − 1. Walks the faces from the top, choosing
 * how many dice show each; once `keep` dice are placed, the rest may show anything lower.
 */
function keepHighest(count: number, faces: number, keep: number): number[] {
  if (keep === 0) return [faces ** count];
  const done: number[] = [];
  let byPlaced: number[][] = [[1]];
  for (let face = faces - 1; face >= 0; face--) {
    const next = Array.from({ length: keep }, (): number[] => []);
    byPlaced.forEach((sums, placed) => {
      if (sums.length === 0) return;
      const left = count - placed;
      let finishing = 0;
      for (let here = 0, choices = 1; here <= left; choices = (choices * (left - here)) / ++here) {
        const open = next[placed + here];
        if (open) addInto(open, sums, here * face, choices);
        else finishing += choices * face ** (left - here);
      }
      addInto(done, sums, (keep - placed) * face, finishing);
    });
    byPlaced = next;
  }
  return done;
}

function waysOf({ count, sides, keep, negative }: Term): number[] {
  const faces = highestFace(sides) - lowestFace(sides) + 1;
  if (keep) {
    const ways = keepHighest(count, faces, keep.count);
    return (keep.which === 'lowest') !== Boolean(negative) ? ways.reverse() : ways;
  }
  const die = Array<number>(faces).fill(1);
  return Array<number[]>(count).fill(die).reduce(convolve, [1]);
}

export function distributionOf(pool: Pool, bonus = 0): Distribution {
  const ways = pool.map(waysOf).reduce(convolve, [1]);
  return { lowest: rangeOf(pool, bonus).lowest, ways, outOf: ways.reduce((a, b) => a + b) };
}

export const chancesOf = ({ lowest, ways, outOf }: Distribution): Chance[] =>
  ways.map((count, i) => ({ total: lowest + i, chance: count / outOf }));

export const chanceOfAtLeast = ({ lowest, ways, outOf }: Distribution, total: number): number =>
  ways.slice(Math.max(0, total - lowest)).reduce((a, b) => a + b, 0) / outOf;

/** A whole percentage that never rounds a long shot to impossible, or a risk to certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`;
}
