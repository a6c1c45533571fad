import type { Transaction } from './database.ts';

/** Counts every change ever saved. The latest ids tell a retry what has already landed. */
export interface Revision {
  readonly count: number;
  readonly latest: readonly string[];
  /** Whether any game has changed since the last backup was made or restored. */
  readonly isAhead?: boolean;
  /** Set anew each time a tab fills the database again after the browser has erased it. */
  readonly refill?: string;
}

export const readRevision = async (tx: Transaction): Promise<Revision> =>
  (await tx.objectStore('revision').get(0)) ?? { count: 0, latest: [] };
