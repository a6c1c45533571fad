/** Locations: each player names a place, and together they map where the story goes. */
import type { Item } from '../items.ts';

export interface Location extends Item {
  readonly name: string;
  /** The player who contributed it. */
  readonly by: string;
  readonly isVisited: boolean;
}

export const unvisited = (locations: readonly Location[]): Location[] =>
  locations.filter(({ isVisited }) => !isVisited);
