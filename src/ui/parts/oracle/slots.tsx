/** Where the oracle reaches into other screens. This file loads at start-up, so all else is fetched when needed. */
import type { OpenRoll } from '../../../game/open-roll.ts';
import { eventDueFromRoll } from '../../../game/oracle/offering.ts';
import { lazy } from '../lazy.tsx';
import { say } from '../toast.tsx';
import { useGame, worldNow } from '../use-game.ts';

const load = () => import('./errands.tsx');

const withOracle = (run: (errands: Awaited<ReturnType<typeof load>>) => void): void =>
  void load().then(run, () => say('The oracle could not be loaded. Try again with a connection.'));

export const ComplicationIdea = lazy(() => load().then((chunk) => chunk.ComplicationIdea), true);

export const QuickNpc = lazy(() => load().then((chunk) => chunk.QuickNpc), true);

export function EventOffer({ roll }: { roll: OpenRoll }) {
  const cause = eventDueFromRoll(useGame().game, roll);
  return cause ? (
    <button type="button" class="pill sequel" onClick={() => withOracle(({ goToEvent }) => goToEvent(cause))}>
      Random event
    </button>
  ) : null;
}

export function afterSceneStarts(): void {
  if (worldNow().game.story.rollsEachScene) withOracle(({ throwForNewScene }) => throwForNewScene());
}
