import type { Game } from './game.ts';

/** Fields of a game that are one record each. */
export const SINGLES = ['setup', 'open'] as const;

export type Kind = (typeof SINGLES)[number];

/** A record of a game, as stored and as kept for undo. A `null` value means there is no such record. */
export interface GameRecord {
  readonly kind: Kind;
  readonly id: string;
  readonly value: unknown;
}

export const isSameRecord = (a: GameRecord, b: GameRecord): boolean => a.kind === b.kind && a.id === b.id;

/** The records to write to get from one game to the other. Moves copy what they change, so identity is enough. */
export function changesBetween(from: Game, to: Game): GameRecord[] {
  return SINGLES.filter((kind) => from[kind] !== to[kind]).map((kind) => ({ kind, id: '', value: to[kind] }));
}

export function withRecords(game: Game, records: readonly GameRecord[]): Game {
  const next = { ...game };
  for (const { kind, value } of records) Object.assign(next, { [kind]: value });
  return next;
}

export const recordsOf = (game: Game): GameRecord[] =>
  SINGLES.map((kind) => ({ kind, id: '', value: game[kind] }));
