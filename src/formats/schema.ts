/** The stored shape of everything. Outside data is checked against it once, on the way in. */
import * as v from 'valibot';
import type { Game } from '../game/game.ts';
import { ENTRY_KINDS, type Entry } from '../game/log.ts';
import type { OpenRoll, Side } from '../game/open-roll.ts';
import { type GameRecord, type Kind, SINGLES } from '../game/records.ts';
import { DICE_COLOURS, type Settings } from '../game/settings.ts';
import type { Step } from '../game/world.ts';
import { LIMITS } from '../mechanics/dice/notation.ts';
import { shapesOf } from '../mechanics/dice/pool.ts';
import { ACTIONS } from '../mechanics/fate/outcome.ts';
import { between, count, flag, type Schema, text, time, whole } from './schema-parts.ts';

const sides = v.union([v.literal('F'), between(1, LIMITS.sides)]);

const term = v.pipe(
  v.object({
    count: between(0, LIMITS.dice),
    sides,
    keep: v.optional(v.object({ which: v.picklist(['highest', 'lowest']), count })),
    negative: v.optional(flag),
  }),
  v.check((dice) => (dice.keep?.count ?? 0) <= dice.count, 'keeps more dice than it throws'),
);

const side: Schema<Side> = v.pipe(
  v.object({
    title: text,
    pool: v.array(term),
    thrown: v.object({ id: text, faces: v.array(whole), real: flag }),
    bonuses: v.array(v.object({ label: text, value: whole })),
    entry: count,
  }),
  v.check(({ pool, thrown }) => shapesOf(pool).length === thrown.faces.length, 'needs one face for each die'),
);

const openRoll: Schema<OpenRoll> = v.object({
  id: text,
  actor: side,
  against: v.nullable(whole),
  action: v.nullable(v.picklist(ACTIONS)),
});

const RECORD_VALUES: { readonly [K in Kind]: Schema<Game[K]> } = {
  setup: v.object({ name: text }),
  open: v.nullable(openRoll),
};

export const recordSchema: Schema<GameRecord> = v.variant(
  'kind',
  SINGLES.map((kind) => v.object({ kind: v.literal(kind), id: text, value: RECORD_VALUES[kind] })),
);

export const entrySchema: Schema<Entry> = v.object({
  seq: count,
  at: time,
  kind: v.picklist(ENTRY_KINDS),
  text,
  detail: v.optional(text),
  total: v.optional(whole),
  shifts: v.optional(whole),
  dice: v.optional(v.array(v.object({ sides, face: whole, kept: flag, negative: v.optional(flag) }))),
  real: v.optional(flag),
  struck: v.optional(v.picklist(['undone', 'rerolled'])),
});

export const stepSchema: Schema<Step> = v.object({
  id: text,
  seq: count,
  label: text,
  before: v.array(recordSchema),
  lines: count,
  rerolled: v.array(count),
  visit: v.optional(text),
});

export const settingsSchema: Schema<Settings> = v.object({
  lastGame: text,
  sound: flag,
  vibration: flag,
  keepAwake: flag,
  shake: flag,
  realDice: flag,
  diceColour: v.picklist(DICE_COLOURS),
  recentRolls: v.array(text),
  lastBackup: v.nullable(time),
});
