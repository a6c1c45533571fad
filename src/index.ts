/** The library, for bots and scripts. Each function throws an `Error` that names the cause. */
import { drawFaces } from './mechanics/dice/draw.ts';
import { parseRoll, type TypedRoll } from './mechanics/dice/notation.ts';
import { type Chance, chancesOf, distributionOf } from './mechanics/dice/odds.ts';
import { type Die, readDice, sumOf } from './mechanics/dice/pool.ts';
import { isRefusal } from './mechanics/refusal.ts';
import { randomBytes } from './platform/entropy.ts';

export type { Chance, Die };

export interface Roll {
  total: number;
  /** In the order thrown. `sides` is `'F'` for a Fudge die. */
  dice: Die[];
  label?: string;
  against?: number;
}

const nextByte = randomBytes(4096);

function read(text: string): TypedRoll {
  if (typeof text !== 'string')
    throw new TypeError(`A roll must be text such as "4dF+2", not ${typeof text}.`);
  const typed = parseRoll(text);
  if (isRefusal(typed)) throw new Error(typed.refused);
  return typed;
}

/** Rolls dice as typed: `4dF+2`, `+3 vs Good`, `5dFkh4 # Drive`. */
export function roll(text: string): Roll {
  const { pool, bonus, label, against } = read(text);
  const dice = readDice(pool, drawFaces(pool, nextByte));
  const rolled: Roll = { total: sumOf(dice) + bonus, dice };
  if (label !== undefined) rolled.label = label;
  if (against !== undefined) rolled.against = against;
  return rolled;
}

/** The exact chance of every total of a typed roll, lowest total first. */
export function odds(text: string): Chance[] {
  const { pool, bonus } = read(text);
  return chancesOf(distributionOf(pool, bonus));
}
