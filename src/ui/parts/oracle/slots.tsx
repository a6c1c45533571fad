/** Where the oracle reaches into other screens. */
import type { OpenRoll } from '../../../game/open-roll.ts';
import { eventDueFromRoll } from '../../../game/oracle/offering.ts';
import { useGame, worldNow } from '../use-game.ts';
import { goToEvent, throwForNewScene } from './errands.tsx';

export { ComplicationIdea, QuickNpc } from './errands.tsx';

export function EventOffer({ roll }: { roll: OpenRoll }) {
  const cause = eventDueFromRoll(useGame().game, roll);
  return cause ? (
    <button type="button" class="pill sequel" onClick={() => goToEvent(cause)}>
      Random event
    </button>
  ) : null;
}

export function afterSceneStarts(): void {
  if (worldNow().game.story.rollsEachScene) throwForNewScene();
}
