import { type Plan, rollDice } from '../../game/rolling.ts';
import { rememberRoll } from '../../game/settings.ts';
import { changeSettings } from '../../game/world.ts';
import { parseRoll } from '../../mechanics/dice/notation.ts';
import { FOUR_FUDGE } from '../../mechanics/dice/pool.ts';
import { isRefusal } from '../../mechanics/refusal.ts';
import { watched } from '../../platform/watched.ts';
import { type ThrowOptions, throwDice } from '../parts/throwing.ts';
import { say } from '../parts/toast.tsx';
import { act, change } from '../parts/use-game.ts';

const AFTER_EACH_ROLL = { pool: FOUR_FUDGE, bonus: 0, against: null };

/** What the controls under the tray have set up. It is no part of the game, so it cannot alter the open roll. */
export const nextRoll = watched<Plan>({ ...AFTER_EACH_ROLL, action: null });

/** The last opposition that was rolled against, to be had again in one tap. */
export const lastAgainst = watched<number | null>(null);

export const plan = (some: Partial<Plan>): void => nextRoll.set({ ...nextRoll.get(), ...some });

function throwPlan(planned: Plan, options?: ThrowOptions): void {
  throwDice(
    planned.pool,
    (thrown) => {
      if (!act(rollDice(planned, thrown))) return;
      lastAgainst.set(planned.against ?? lastAgainst.get());
      plan(AFTER_EACH_ROLL);
    },
    options,
  );
}

export const rollNext = (options?: ThrowOptions): void => throwPlan(nextRoll.get(), options);

/** The text says which dice and what bonus; the tray supplies only an opposition that the text leaves out. */
export function rollTyped(text: string, options?: ThrowOptions): void {
  const typed = parseRoll(text);
  if (isRefusal(typed)) {
    say(typed.refused);
    return;
  }
  const { against, action } = nextRoll.get();
  change(changeSettings(rememberRoll(text.trim())));
  throwPlan({ against, action, ...typed }, options);
}
