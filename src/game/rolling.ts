import { describePool, type Pool } from '../mechanics/dice/pool.ts';
import { rung } from '../mechanics/fate/ladder.ts';
import { ACTION_NAMES, type Action } from '../mechanics/fate/outcome.ts';
import { refuse } from '../mechanics/refusal.ts';
import type { Move } from './move.ts';
import { lineFor, type OpenRoll, type Thrown, thrownLine } from './open-roll.ts';

/** The next roll, as set up under the tray. */
export interface Plan {
  readonly pool: Pool;
  readonly bonus: number;
  readonly against: number | null;
  readonly action: Action | null;
  readonly label?: string;
}

export const rollDice =
  (plan: Plan, thrown: Thrown): Move =>
  (game, { id, seq }) => {
    const { pool, bonus, against, action, label } = plan;
    const title = [label, describePool(pool), action && ACTION_NAMES[action]].filter(Boolean).join(' · ');
    const bonuses = bonus === 0 ? [] : [{ label: label ?? 'Bonus', value: bonus }];
    const open: OpenRoll = { id, actor: { title, pool, thrown, bonuses, entry: seq }, against, action };
    return { game: { ...game, open }, label: 'roll', lines: [thrownLine(open, title)] };
  };

const CLOSED = refuse('That roll is no longer open.');

export const setOpposition =
  (rollId: string, against: number | null): Move =>
  (game) => {
    if (game.open?.id !== rollId) return CLOSED;
    const open = { ...game.open, against };
    const text = against === null ? 'Opposition taken away' : `Opposition set to ${rung(against)}`;
    return { game: { ...game, open }, label: 'opposition', lines: [lineFor(open, text)] };
  };

export const setAction =
  (rollId: string, action: Action | null): Move =>
  (game) =>
    game.open?.id === rollId
      ? { game: { ...game, open: { ...game.open, action } }, label: 'action' }
      : CLOSED;
