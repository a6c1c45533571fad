import type { Move } from '../../game/move.ts';
import { throwForNewScene } from '../parts/oracle/errands.ts';
import { go } from '../parts/route.ts';
import { act, worldNow } from '../parts/use-game.ts';

/** Makes a move that starts a scene, shows the scene, and lets the oracle have its say. */
export function begin(move: Move): void {
  if (!act(move)) return;
  go('/gm');
  if (worldNow().game.story.rollsEachScene) throwForNewScene();
}
