import { runningScene } from '../../game/game.ts';
import type { Move } from '../../game/move.ts';
import { throwForNewScene } from '../parts/oracle/errands.ts';
import { go } from '../parts/route.ts';
import { act, actAloud, worldNow } from '../parts/use-game.ts';

/** Makes a move that starts a scene, shows the scene, and lets the oracle have its say. */
export function begin(move: Move): void {
  // A scene that is running ends first, which clears everyone's stress and so must be said.
  if (!(runningScene(worldNow().game) ? actAloud : act)(move)) return;
  go('/gm');
  if (worldNow().game.story.rollsEachScene) throwForNewScene();
}
