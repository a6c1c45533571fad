/** Challenge Points: NPCs earn them by spin and add them to every roll; players buy them off with complications. */
import { plural } from '../items.ts';

export const CHALLENGE_RATINGS = [1, 2, 3, 4] as const;
export const EDGES = [0, 1, 2] as const;

interface Limits {
  readonly complicationsPerScene: number | null;
  readonly complicationsAtOnce: number | null;
}

/** Why this many points cannot be bought off now, if they cannot. Each point is one complication. */
export function objectionToBuying(
  points: number,
  held: number,
  addedSoFar: number,
  limits: Limits,
): string | undefined {
  const { complicationsPerScene: perScene, complicationsAtOnce: atOnce } = limits;
  if (held === 0) return 'There are no Challenge Points to buy off.';
  if (points < 1 || points > held) return `The GM holds ${plural(held, 'Challenge Point')}.`;
  if (atOnce !== null && points > atOnce)
    return `This game allows ${plural(atOnce, 'complication')} at once.`;
  if (perScene !== null && addedSoFar + points > perScene) {
    return `This game allows ${plural(perScene, 'complication')} a scene, and this scene has had ${addedSoFar}.`;
  }
  return undefined;
}
