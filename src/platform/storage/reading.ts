import type { Dump } from '../../formats/backup.ts';
import { ALL_GAMES, type Key, keyOf, type Row, SETTINGS_KEY, type Table } from '../../formats/rows.ts';
import { recordSchema, settingsSchema, stepSchema } from '../../formats/schema.ts';
import { readAs, type Schema } from '../../formats/schema-parts.ts';
import { type Game, newGame } from '../../game/game.ts';
import { withRecords } from '../../game/records.ts';
import { DEFAULT_SETTINGS } from '../../game/settings.ts';
import type { World } from '../../game/world.ts';
import { openDatabase, type Transaction, transact } from './database.ts';

export interface Found {
  readonly world: World;
  /** Rows that are there but do not fit their schema, as `placeOf` names them. */
  readonly unreadable: readonly string[];
}

export const placeOf = (table: Table, key: Key): string => JSON.stringify([table, ...key]);

/** Every key that starts with this game's id. An array sorts after any string or number. */
export const ofGame = (game: string, below: number | never[] = []): IDBKeyRange =>
  IDBKeyRange.bound([game], [game, below], false, true);

/** Reads the settings and one game: `wanted`, or else the one last played. */
export async function readWorld(tx: Transaction, wanted?: Game): Promise<Found> {
  const unreadable: string[] = [];
  const check = <T>(table: Table, schema: Schema<T>, rows: Row[]): T[] =>
    rows.flatMap((row) => {
      const value = readAs(schema, row);
      if (value === undefined) unreadable.push(placeOf(table, keyOf(table, row)));
      return value === undefined ? [] : [value];
    });

  const [settings = DEFAULT_SETTINGS] = check(
    'settings',
    settingsSchema,
    await tx.objectStore('settings').getAll(SETTINGS_KEY),
  );
  const id = wanted?.id ?? settings.lastGame;
  const [records, shared, stepRows, lastEntry] = await Promise.all([
    tx.objectStore('records').getAll(ofGame(id)),
    tx.objectStore('records').getAll(ofGame(ALL_GAMES)),
    tx.objectStore('steps').getAll(ofGame(id)),
    tx.objectStore('log').openKeyCursor(IDBKeyRange.bound([id, 0], [id, Number.MAX_SAFE_INTEGER]), 'prev'),
  ]);
  const blank = { ...newGame(id), ...(wanted && { setup: wanted.setup }) };
  const game = withRecords(blank, check('records', recordSchema, [...records, ...shared]));
  // Undo cannot step over a move it cannot read, so only the steps after one are offered.
  const read = stepRows.map((row) => readAs(stepSchema, row));
  const steps = read.slice(read.lastIndexOf(undefined) + 1).filter((step) => step !== undefined);
  const lastSeq = Math.max(Number((lastEntry?.key as Key | undefined)?.[1] ?? 0), steps.at(-1)?.seq ?? 0);
  return { world: { settings, game, steps, nextSeq: lastSeq + 1 }, unreadable };
}

/** Up to `limit` log rows from before `below`, oldest first. Seqs have gaps, so a cursor finds where to start. */
export async function readLogRows(
  tx: Transaction,
  game: string,
  limit: number,
  below?: number,
): Promise<Row[]> {
  const log = tx.objectStore('log');
  const range = ofGame(game, below);
  const newest = await log.openKeyCursor(range, 'prev');
  const oldest = limit > 1 ? await newest?.advance(limit - 1) : newest;
  return log.getAll(oldest ? IDBKeyRange.bound(oldest.key, range.upper, false, true) : range);
}

/** Opens the database at whatever version it has, so that data from a newer Felt can still be exported. */
export async function readEverything(): Promise<Dump> {
  const db = await openDatabase(undefined);
  try {
    return await transact(db, 'readonly', async (tx) => {
      const tables = [...db.objectStoreNames].map(async (name) => [
        name,
        await tx.objectStore(name).getAll(),
      ]);
      return { version: db.version, tables: Object.fromEntries(await Promise.all(tables)) };
    });
  } finally {
    db.close();
  }
}
