/** Online Azool tables, and each player's list of the unfinished ones at which they sit. */
import { InputError } from "../engine/errors.ts";
import { secretDealer } from "../engine/azool/deal.ts";
import { IDLE_MS, OPEN_TABLES } from "../engine/azool/table/limits.ts";
import { EMPTY, firstSeats, humanSeat, leave, sitDown } from "../engine/azool/table/seats.ts";
import {
  type Caller,
  isOpen,
  newTable,
  requireSeat,
  type Seat,
  seatOf,
  type Table,
} from "../engine/azool/table/table.ts";
import type { Db, Key, Transaction } from "./db.ts";
import { randomId } from "./hash.ts";
import { idsOf, type Player, transactAs } from "./players.ts";
import { findHolder, recordTable } from "./table-results.ts";

/** It may still name tables that have since ended: they are dropped when the next one is added. */
interface TableList {
  ids: string[];
  /** The name that the player last gave, to offer again. */
  name: string;
}

const tableKey = (id: string): Key => ["table", id];
const listKey = (player: string): Key => ["tables", player];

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

/** The table now and after each change that KV reports, which may not be all of them. */
export function watchTable(db: Db, id: string): ReadableStream<[Deno.KvEntryMaybe<Table>]> {
  return db.watch<Table>(tableKey(id));
}

function write(tx: Transaction, changed: Table): Table {
  const table = { ...changed, version: changed.version + 1, expiresAt: Date.now() + IDLE_MS };
  if (table.seats.some(({ kind }) => kind === "human")) {
    tx.set(tableKey(table.id), table, { expireIn: IDLE_MS });
  } else tx.delete(tableKey(table.id));
  return table;
}

/**
 * Commits what `change` makes of the table, provided that nobody changed it meanwhile; otherwise `change` runs
 * again. The commit that finishes a game also adds it to its players' records, so that happens exactly once.
 */
export function changeTable(
  db: Db,
  id: string,
  change: (table: Table, tx: Transaction) => Table | Promise<Table>,
): Promise<Table> {
  return db.transact(`table ${id}`, async (tx) => {
    const before = unexpired(await tx.get<Table>(tableKey(id)));
    if (!before) throw noSuchTable();
    const after = await change(before, tx);
    if (after === before) return before;
    if (after.status === "finished" && before.status !== "finished") await recordTable(db, tx, after);
    return write(tx, after);
  });
}

async function readLists(db: Db, caller: Caller): Promise<TableList[]> {
  const lists = await Promise.all(caller.map((id) => db.get<TableList>(listKey(id))));
  return lists.filter((list) => list !== null);
}

async function openAmong(db: Db, lists: TableList[], caller: Caller): Promise<Table[]> {
  const ids = new Set(lists.flatMap((list) => list.ids));
  const tables = await Promise.all([...ids].map((id) => readTable(db, id)));
  return tables.filter((table): table is Table => !!table && isOpen(table) && seatOf(table, caller) !== null);
}

/** The player's unfinished tables, those of a linked device included, and the name that they last gave. */
export async function readOpenTables(db: Db, player: Player): Promise<{ tables: Table[]; name: string }> {
  const lists = await readLists(db, idsOf(player));
  return { tables: await openAmong(db, lists, idsOf(player)), name: lastName(lists) };
}

function lastName(lists: TableList[]): string {
  return lists.find((list) => list.name)?.name ?? "";
}

export async function readLastName(db: Db, player: Player): Promise<string> {
  return lastName(await readLists(db, idsOf(player)));
}

/** Puts a table on a player's list, for one check. Returns false if they are at the limit. */
async function addToList(
  db: Db,
  tx: Transaction,
  caller: Caller,
  id: string,
  name?: string,
): Promise<boolean> {
  const [player, ...former] = caller;
  const own = await tx.get<TableList>(listKey(player));
  const lists = [...(own ? [own] : []), ...await readLists(db, former)];
  const others = (await openAmong(db, lists, caller)).map((table) => table.id).filter((other) =>
    other !== id
  );
  if (others.length >= OPEN_TABLES) return false;
  tx.set(listKey(player), { ids: [...others, id], name: name ?? lastName(lists) } satisfies TableList);
  for (const id of former) tx.delete(listKey(id));
  return true;
}

function tooManyTables(): InputError {
  return new InputError(
    "too_many_tables",
    `You sit at ${OPEN_TABLES} unfinished tables, which is the limit. Finish or leave one first.`,
  );
}

interface TableRequest {
  seats: readonly string[];
  name?: string;
  relaxed: boolean;
  /** The same request within this time gives the same table, for a form whose button may be tapped twice. */
  repeatMs?: number;
}

function isRepeat(last: Table, table: Table, repeatMs: number): boolean {
  return last.version === 1 && table.turnSince - last.turnSince < repeatMs &&
    last.relaxed === table.relaxed &&
    JSON.stringify(last.seats) === JSON.stringify(table.seats);
}

export function createTable(
  db: Db,
  player: Player,
  { seats, name, relaxed, repeatMs }: TableRequest,
): Promise<Table> {
  return transactAs(db, player.id, async (tx, id, { formerIds }) => {
    const table = newTable(randomId(), firstSeats(seats, id, name), relaxed, secretDealer, Date.now());
    const lastId = repeatMs && (await tx.get<TableList>(listKey(id)))?.ids.at(-1);
    const last = lastId && await readTable(db, lastId);
    if (last && isRepeat(last, table, repeatMs)) return last;
    if (!await addToList(db, tx, [id, ...formerIds], table.id, name)) throw tooManyTables();
    return write(tx, table);
  });
}

export function joinTable(db: Db, id: string, player: Player, name: string, seat?: number): Promise<Table> {
  const caller = idsOf(player);
  return changeTable(db, id, async (before, tx) => {
    const table = sitDown(before, caller, name, seat, Date.now());
    if (table === before) return table;
    const listed = await addToList(db, tx, caller, id, name);
    if (!listed && seatOf(before, caller) === null) throw tooManyTables();
    return table;
  });
}

/**
 * The ID of the table that follows a finished one, opening it if nobody has. It has the same seats, except
 * that one is left empty if its player was away at the end, has been deleted or has no room for another table.
 */
export async function openRematch(db: Db, id: string, player: Player): Promise<string> {
  const caller = idsOf(player);
  const { rematch } = await changeTable(db, id, async (table, tx) => {
    const own = requireSeat(table, caller);
    if (isOpen(table)) throw new InputError("not_finished", "A rematch can start when this game is over.");
    if (table.rematch && await readTable(db, table.rematch)) return table;
    const rematch = randomId();
    const seats: Seat[] = [...table.seats];
    for (const [index, seat] of table.seats.entries()) {
      if (seat.kind !== "human") continue;
      const holder = (caller.includes(seat.player) || !seat.standIn) && await findHolder(db, tx, seat.player);
      const listed = holder && await addToList(db, tx, holder, rematch);
      if (!listed && index === own) throw tooManyTables();
      seats[index] = listed ? humanSeat(holder[0], seat.name) : EMPTY;
    }
    write(tx, newTable(rematch, seats, table.relaxed, secretDealer, Date.now()));
    return { ...table, rematch };
  });
  return rematch!;
}

/** For a player who is being deleted: gives up their seats, and forgets their list and name. */
export async function leaveAllTables(db: Db, player: Player): Promise<void> {
  const caller = idsOf(player);
  for (const { id } of (await readOpenTables(db, player)).tables) {
    await changeTable(db, id, (table) => leave(table, caller)).catch((error) => {
      // The table closed a moment ago, which serves as well.
      if (!(error instanceof InputError)) throw error;
    });
  }
  await db.transact(player.id, (tx) => caller.forEach((id) => tx.delete(listKey(id))));
}
