/** The row of an online table: reading it, and committing a change to it. */
import { callsOf } from "../../engine/tables/calls.ts";
import { IDLE_MS } from "../../engine/tables/limits.ts";
import { type StoredTable, upgraded } from "../../engine/tables/released.ts";
import { isDeserted, type Table, type TableRef, winnerOf } from "../../engine/tables/table.ts";
import { isOpen } from "../../engine/tables/turn.ts";
import { InputError } from "../../engine/errors.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { randomId } from "../hash.ts";
import { recordTable } from "./results.ts";

/** Returns the same table when there is nothing to change. It runs again if someone else commits first. */
export type Change = (table: Table, tx: Transaction) => Table | Promise<Table>;

/** Far more than can follow one change before its transaction is tried again. */
const REMEMBERED_CHANGES = 16;

const tableKey = (id: string): Key => ["table", id];

/** KV deletes an expired row when it likes, so the expiry is checked on every read. */
export function unexpired(table: StoredTable | null): Table | null {
  return table && table.expiresAt > Date.now() ? upgraded(table) : null;
}

export function noSuchTable(): InputError {
  return new InputError(
    "no_table",
    "There is no such table. Check the link: a table also closes when its players leave, or after 30 idle days.",
    { reason: "noTable" },
  );
}

export async function readTable(db: Db, id: string): Promise<Table | null> {
  return unexpired(await db.get<StoredTable>(tableKey(id)));
}

/** Those of the tables that still exist. */
export async function readTables(db: Db, ids: readonly string[]): Promise<Table[]> {
  return (await db.getMany<StoredTable>(ids.map(tableKey))).flatMap((table) => unexpired(table) ?? []);
}

/** The table now and after each change that KV reports, which may not be all of them. Null once it is gone. */
export function watchTable(db: Db, id: string): ReadableStream<Table | null> {
  return db.watch<StoredTable>(tableKey(id)).pipeThrough(
    new TransformStream({ transform: ([{ value }], tables) => tables.enqueue(unexpired(value)) }),
  );
}

function put(tx: Transaction, table: Table): Table {
  tx.set(tableKey(table.id), table, { expireIn: Math.max(1, table.expiresAt - Date.now()) });
  return table;
}

/** Writes a table as its next version, which also puts off its expiry, and notes who must hear of it. */
export function writeTable(tx: Transaction, before: Table | null, after: Table): Table {
  const table = put(tx, { ...after, version: after.version + 1, expiresAt: Date.now() + IDLE_MS });
  tx.calls.push(...callsOf(before, table, Date.now()));
  return table;
}

/** The players for whom a table's game is still to be played. */
export function awaitedAt(table: Table): string[] {
  return isOpen(table) ? table.seats.flatMap((seat) => seat.kind === "human" ? seat.player : []) : [];
}

/** Changes the table whose rematch this is. It takes no check, since all that it could overwrite is an aside. */
async function tellPrevious(tx: Transaction, { id, previous }: Table, change: Partial<Table>): Promise<void> {
  const earlier = previous && unexpired(await tx.peek<StoredTable>(tableKey(previous)));
  if (earlier && earlier.rematch === id) writeTable(tx, earlier, { ...earlier, ...change });
}

/** Deletes a table, and the way to it from the one whose rematch it was. */
function close(tx: Transaction, table: Table): Promise<void> {
  tx.delete(tableKey(table.id));
  return tellPrevious(tx, table, { rematch: null, atRematch: [] });
}

/**
 * Makes a change exactly once. A commit whose answer is lost is sent again, and then looks like a conflict, so each
 * change leaves its ID in the table for the next try to find.
 */
function transactTable(
  db: Db,
  { kind, id }: TableRef,
  change: Change,
  write: (tx: Transaction, after: Table, before: Table) => Table | Promise<Table>,
): Promise<Table> {
  const changeId = randomId().slice(0, 8);
  let tried: Table | undefined;
  return db.transact(`table ${id}`, async (tx) => {
    const before = unexpired(await tx.get<StoredTable>(tableKey(id)));
    // A change that closed the table has left nowhere to look.
    if (!before && tried && isDeserted(tried)) return tried;
    if (before?.kind !== kind) throw noSuchTable();
    const { changes = [] } = before;
    const after = changes.includes(changeId) ? before : await change(before, tx);
    if (after === before) return before;
    return tried = await write(
      tx,
      { ...after, changes: [...changes, changeId].slice(-REMEMBERED_CHANGES) },
      before,
    );
  });
}

const isDecided = ({ status, winner }: Table): boolean => status === "finished" || winner !== undefined;

/** The commit that decides a game also adds it to its players' records. */
export function changeTable(db: Db, ref: TableRef, change: Change): Promise<Table> {
  return transactTable(db, ref, change, async (tx, changed, before) => {
    const after = { ...changed, winner: winnerOf(before) ?? winnerOf(changed) }, atRematch = awaitedAt(after);
    if (isDecided(after) && !isDecided(before)) await recordTable(tx, after);
    const written = writeTable(tx, before, after);
    if (isDeserted(written)) await close(tx, written);
    else if (String(atRematch) !== String(awaitedAt(before))) await tellPrevious(tx, after, { atRematch });
    return written;
  });
}

/** For a change that has no bearing on the next move. The version and the expiry stay. */
export function changeAside(db: Db, ref: TableRef, change: Change): Promise<Table> {
  return transactTable(
    db,
    ref,
    change,
    (tx, after) => put(tx, { ...after, asides: (after.asides ?? 0) + 1 }),
  );
}

/** For the site's owner. Returns whether there was such a table. */
export function removeTable(db: Db, id: string): Promise<boolean> {
  return db.transact(`table ${id}`, async (tx) => {
    const table = await tx.get<Table>(tableKey(id));
    if (table) await close(tx, table);
    return table !== null;
  });
}
