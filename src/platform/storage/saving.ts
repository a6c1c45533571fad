/** The one write path: read, change and write, in a single transaction. */
import { rowChangeOf } from '../../formats/rows.ts';
import { type Found, placeOf } from '../../formats/stored-world.ts';
import type { Game } from '../../game/game.ts';
import { recordsOf } from '../../game/records.ts';
import { type Change, recordWrites, type World, type Write } from '../../game/world.ts';
import { isRefusal } from '../../mechanics/refusal.ts';
import type { Transaction } from './database.ts';
import { ofGame, readWorld } from './reading.ts';
import { replaceRows } from './replacing.ts';
import type { Unsaved } from './rescue.ts';

export interface Pending {
  readonly id: string;
  readonly change: Change;
}

/** What this tab knows to be in the database. */
export interface Saved extends Found {
  readonly revision: number;
}

export interface Committed {
  readonly saved: Saved;
  readonly hasWritten: boolean;
  /** What the player should hear, such as why a change could not be made on the data another tab left. */
  readonly messages: readonly string[];
}

/** Counts every change ever saved. The latest ids tell a retry what has already landed. */
interface Revision {
  readonly count: number;
  readonly latest: readonly string[];
  /** Whether any game has changed since the last backup was made or restored. */
  readonly isAhead?: boolean;
}

export const readRevision = async (tx: Transaction): Promise<Revision> =>
  (await tx.objectStore('revision').get(0)) ?? { count: 0, latest: [] };

const isWork = (write: Write): boolean =>
  write.type === 'restore' ? write.how !== 'replace' : 'game' in write;

const REMEMBERED_IDS = 64;

const WIPED =
  'The browser erased Felt’s storage. This game has been saved again; its log and any other games need a backup.';

/** All that is in memory, for when the database has been emptied under a running page. */
const writesOf = ({ settings, game, steps }: World): Write[] => [
  { type: 'settings', settings },
  ...recordWrites(game.id, recordsOf(game)),
  ...steps.map((step): Write => ({ type: 'step', game: game.id, seq: step.seq, step })),
];

async function writeAll(tx: Transaction<'readwrite'>, writes: readonly Write[], unreadable: Set<string>) {
  const requests: Promise<unknown>[] = [];
  const send = (request: Promise<unknown>) => {
    // An exception further on aborts these too; that one exception is the one to report.
    request.catch(() => {});
    requests.push(request);
  };
  for (const write of writes) {
    if (write.type === 'forget restore') {
      send(tx.objectStore('replaced').clear());
      continue;
    }
    if (write.type === 'restore') {
      await replaceRows(tx, write, send);
      if (write.how !== 'add') unreadable.clear();
      continue;
    }
    if (write.type === 'erase') {
      for (const table of ['records', 'log', 'steps']) send(tx.objectStore(table).delete(ofGame(write.game)));
      continue;
    }
    const { table, key, row } = rowChangeOf(write);
    const store = tx.objectStore(table);
    if (unreadable.delete(placeOf(table, key))) {
      send(tx.objectStore('unreadable').add({ table, row: await store.get(key) }));
    }
    if (typeof row !== 'function') send(row ? store.put(row) : store.delete(key));
    else {
      const old = await store.get(key);
      if (old) send(store.put(row(old)));
    }
  }
  await Promise.all(requests);
}

/** The changes a closed page left behind, if nothing else has been saved since. */
function stillToSave({ after, changes }: Unsaved, revision: Revision): Unsaved['changes'] {
  const landed = changes.findLastIndex(({ id }) => revision.latest.includes(id)) + 1;
  return revision.count === after + landed ? changes.slice(landed) : [];
}

/**
 * Saves `batch`. If the database has moved on from `known`, reads it afresh and runs the changes on that.
 * `wanted` is the game to be in; with none, it is the one last played.
 */
export async function commit(
  tx: Transaction<'readwrite'>,
  { known, wanted, batch, left }: { known?: Saved; wanted?: Game; batch: readonly Pending[]; left?: Unsaved },
): Promise<Committed> {
  const stored = await readRevision(tx);
  const isWiped = known !== undefined && stored.count < known.revision;
  if (isWiped) await writeAll(tx, writesOf(known.world), new Set());
  const revision = isWiped ? { count: known.revision, latest: [], isAhead: true } : stored;
  const ids: string[] = [];

  const rescued = left
    ? stillToSave(left, revision).filter(({ id }) => !batch.some((own) => own.id === id))
    : [];
  if (rescued.length > 0) {
    const { unreadable } = await readWorld(tx, wanted);
    await writeAll(
      tx,
      rescued.flatMap(({ writes }) => writes),
      new Set(unreadable),
    );
    ids.push(...rescued.map(({ id }) => id));
  }

  const isCurrent = known?.revision === revision.count + ids.length && known.world.game.id === wanted?.id;
  const found = isCurrent ? known : await readWorld(tx, wanted);
  const unreadable = new Set(found.unreadable);
  const messages: string[] = isWiped ? [WIPED] : [];
  const writes: Write[] = [];
  let { world } = found;
  let isAhead = revision.isAhead || rescued.length > 0;
  // Changes land in order, so everything up to the last one the database remembers is already there.
  for (const { id, change } of batch.slice(
    batch.findLastIndex((own) => revision.latest.includes(own.id)) + 1,
  )) {
    const changed = change(world);
    if (isRefusal(changed)) messages.push(changed.refused);
    else {
      const isBackedUp =
        changed.world.settings.lastBackup !== world.settings.lastBackup ||
        changed.writes.some(({ type }) => type === 'restore');
      isAhead = changed.writes.some(isWork) || (isAhead && !isBackedUp);
      world = changed.world;
      writes.push(...changed.writes);
      ids.push(id);
    }
  }

  if (ids.length > 0 || isWiped) {
    // A game is listed by its setup record, which a game that has only rolled would otherwise lack.
    const { id: game, setup } = found.world.game;
    if (!(await tx.objectStore('records').getKey([game, 'setup', '']))) {
      writes.unshift({ type: 'record', game, record: { kind: 'setup', id: '', value: setup } });
    }
    await writeAll(tx, writes, unreadable);
    const latest = [...revision.latest, ...ids].slice(-REMEMBERED_IDS);
    await tx.objectStore('revision').put({ count: revision.count + ids.length, latest, isAhead }, 0);
  }
  // Only a fresh reading can tell which restored rows are unreadable.
  const now = writes.some(({ type }) => type === 'restore')
    ? await readWorld(tx, world.game)
    : { world, unreadable: [...unreadable] };
  const saved = { ...now, revision: revision.count + ids.length };
  return { saved, hasWritten: ids.length > 0, messages };
}
