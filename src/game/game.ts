import type { OpenRoll } from './open-roll.ts';

export interface Setup {
  readonly name: string;
}

/** One game, without its log. Each field but `id` is stored as a record, or a record per item; see `records.ts`. */
export interface Game {
  readonly id: string;
  readonly setup: Setup;
  readonly open: OpenRoll | null;
}

/** Fixed, so that two tabs opened before anything is saved agree on which game they are in. */
export const FIRST_GAME = 'first';

export const newGame = (id: string, name = 'My game'): Game => ({ id, setup: { name }, open: null });
