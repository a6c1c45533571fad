import type { Move } from '../../game/move.ts';
import { afterSceneStarts } from '../parts/oracle/slots.tsx';
import { go } from '../parts/route.ts';
import { act } from '../parts/use-game.ts';

/** Makes a move that starts a scene, shows the scene, and lets the oracle have its say. */
export function begin(move: Move): void {
  if (!act(move)) return;
  go('/gm');
  afterSceneStarts();
}
