import { type Die, type Pool, readDice, sumOf } from '../mechanics/dice/pool.ts';
import { rung, signed } from '../mechanics/fate/ladder.ts';
import type { Action } from '../mechanics/fate/outcome.ts';
import type { Line } from './log.ts';

/** Faces, drawn by the app or read off physical dice. The id tells equal throws apart. */
export interface Thrown {
  readonly id: string;
  readonly faces: readonly number[];
  readonly real: boolean;
}

export interface Bonus {
  readonly label: string;
  readonly value: number;
}

/** One party's part in a roll. */
export interface Side {
  /** What is being rolled, for the log: "4dF", "Ines: Drive". */
  readonly title: string;
  readonly pool: Pool;
  readonly thrown: Thrown;
  readonly bonuses: readonly Bonus[];
  /** The log entry that holds these dice. */
  readonly entry: number;
}

/** The newest roll. Until the next one, it can still be given an opposition. */
export interface OpenRoll {
  readonly id: string;
  readonly actor: Side;
  /** `null` is no opposition, which is not the same as 0. */
  readonly against: number | null;
  readonly action: Action | null;
}

export interface Reading {
  readonly dice: readonly Die[];
  readonly total: number;
  readonly against: number | null;
  readonly shifts: number | null;
  /** "Drive +2 · dice +6 · against Superb +5". */
  readonly breakdown: string;
}

export const sumBonuses = (bonuses: readonly Bonus[]): number =>
  bonuses.reduce((sum, { value }) => sum + value, 0);

export function readRoll({ actor, against }: OpenRoll): Reading {
  const dice = readDice(actor.pool, actor.thrown.faces);
  const total = sumOf(dice) + sumBonuses(actor.bonuses);
  const parts = [...actor.bonuses, { label: 'dice', value: sumOf(dice) }].map(
    ({ label, value }) => `${label} ${signed(value)}`,
  );
  if (against !== null) parts.push(`against ${rung(against)}`);
  return {
    dice,
    total,
    against,
    shifts: against === null ? null : total - against,
    breakdown: parts.join(' · '),
  };
}

/** A log line that gives the roll as it now stands. */
export function lineFor(roll: OpenRoll, text: string): Line {
  const { total, shifts, breakdown } = readRoll(roll);
  return { kind: 'roll', text, detail: breakdown, total, ...(shifts !== null && { shifts }) };
}

/** The same, for the move that threw the dice. */
export const thrownLine = (roll: OpenRoll, text: string): Line => ({
  ...lineFor(roll, text),
  dice: readRoll(roll).dice,
  ...(roll.actor.thrown.real && { real: true }),
});
