/** The row of an online Azool table: reading it, and committing a change to it. */
import { IDLE_MS } from "../../engine/tables/limits.ts";
import { isDeserted, type Table } from "../../engine/tables/table.ts";
import { InputError } from "../../engine/errors.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { recordTable } from "./results.ts";

/** Returns the same table when there is nothing to change. It runs again if someone else commits first. */
export type Change = (table: Table, tx: Transaction) => Table | Promise<Table>;

const tableKey = (id: string): Key => ["table", id];

/** KV deletes an expired row when it likes, so the expiry is checked on every read. */
function unexpired(table: Table | null): Table | null {
  return table && table.expiresAt > Date.now() ? table : null;
}

export function noSuchTable(): InputError {
  return new InputError(
    "no_table",
    "There is no such table. Check the link: a table also closes when its players leave, or after 30 idle days.",
  );
}

export async function readTable(db: Db, id: string): Promise<Table | null> {
  return unexpired(await db.get<Table>(tableKey(id)));
}

/** Those of the tables that still exist. */
export async function readTables(db: Db, ids: readonly string[]): Promise<Table[]> {
  return (await db.getMany<Table>(ids.map(tableKey))).flatMap((table) => unexpired(table) ?? []);
}

/** The table now and after each change that KV reports, which may not be all of them. Null once it is gone. */
export function watchTable(db: Db, id: string): ReadableStream<Table | null> {
  return db.watch<Table>(tableKey(id)).pipeThrough(
    new TransformStream({ transform: ([{ value }], tables) => tables.enqueue(unexpired(value)) }),
  );
}

function put(tx: Transaction, table: Table): Table {
  tx.set(tableKey(table.id), table, { expireIn: Math.max(1, table.expiresAt - Date.now()) });
  return table;
}

/** Writes a table as its next version, which also puts off its expiry. */
export function writeTable(tx: Transaction, table: Table): Table {
  return put(tx, { ...table, version: table.version + 1, expiresAt: Date.now() + IDLE_MS });
}

/** Deletes a table, and the way to it from the one whose rematch it was. */
async function close(tx: Transaction, { id, previous }: Table): Promise<void> {
  tx.delete(tableKey(id));
  const earlier = previous && unexpired(await tx.get<Table>(tableKey(previous)));
  if (earlier && earlier.rematch === id) writeTable(tx, { ...earlier, rematch: null });
}

function transactTable(db: Db, id: string, work: Change): Promise<Table> {
  return db.transact(`table ${id}`, async (tx) => {
    const table = unexpired(await tx.get<Table>(tableKey(id)));
    if (!table) throw noSuchTable();
    return work(table, tx);
  });
}

/** The commit that finishes a game also adds it to its players' records, so that happens exactly once. */
export function changeTable(db: Db, id: string, change: Change): Promise<Table> {
  return transactTable(db, id, async (before, tx) => {
    const after = await change(before, tx);
    if (after === before) return before;
    if (after.status === "finished" && before.status !== "finished") await recordTable(tx, after);
    const written = writeTable(tx, after);
    if (isDeserted(written)) await close(tx, written);
    return written;
  });
}

/** For a change that has no bearing on the next move. The version and the expiry stay. */
export function changeAside(db: Db, id: string, change: Change): Promise<Table> {
  return transactTable(db, id, async (before, tx) => {
    const after = await change(before, tx);
    return after === before ? before : put(tx, { ...after, asides: (before.asides ?? 0) + 1 });
  });
}

/** For the site's owner. Returns whether there was such a table. */
export function removeTable(db: Db, id: string): Promise<boolean> {
  return db.transact(`table ${id}`, async (tx) => {
    const table = await tx.get<Table>(tableKey(id));
    if (table) await close(tx, table);
    return table !== null;
  });
}
