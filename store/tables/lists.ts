/** Each player's list of the online tables at which they sit, or to which they are invited. */
import { INVITATIONS, INVITATIONS_FROM_ONE, OPEN_TABLES } from "../../engine/tables/limits.ts";
import { type Caller, holds, isInvited, seatOf, type Table } from "../../engine/tables/table.ts";
import { isOpen } from "../../engine/tables/turn.ts";
import { InputError } from "../../engine/errors.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { readTables } from "./rows.ts";

/** It may still name tables that have since ended: once seen, they are dropped when the next one is added. */
interface TableList {
  ids: string[];
  /** The name that the player last gave, to offer again. */
  name: string;
}

const UNSEEN_KEPT = 10;

export const listKey = (player: string): Key => ["tables", player];

async function readLists(db: Db, caller: Caller): Promise<TableList[]> {
  return (await db.getMany<TableList>(caller.map(listKey))).filter((list) => list !== null);
}

async function seatedAmong(db: Db, lists: TableList[], caller: Caller): Promise<Table[]> {
  const tables = await readTables(db, [...new Set(lists.flatMap((list) => list.ids))]);
  return tables.filter((table) => seatOf(table, caller) !== null);
}

function lastName(lists: TableList[]): string {
  return lists.find((list) => list.name)?.name ?? "";
}

/** The player's tables, those of a paired device included, and the name that they last gave. */
export async function readListedTables(db: Db, caller: Caller): Promise<{ tables: Table[]; name: string }> {
  const lists = await readLists(db, caller);
  return { tables: await seatedAmong(db, lists, caller), name: lastName(lists) };
}

export async function readLastName(db: Db, caller: Caller): Promise<string> {
  return lastName(await readLists(db, caller));
}

/** The IDs on a player's own list, with the latest last. */
export async function listedIds(tx: Transaction, player: string): Promise<string[]> {
  return (await tx.get<TableList>(listKey(player)))?.ids ?? [];
}

/**
 * Whether there is room for one more table: a seat, or an invitation from `opener`. They are counted apart, so that
 * nobody can use up another's seats, or all of their invitations.
 */
function hasRoom(open: readonly Table[], caller: Caller, opener?: string): boolean {
  const invitations = open.filter((table) => isInvited(table, caller));
  if (!opener) return open.length - invitations.length < OPEN_TABLES;
  const fromOpener = invitations.filter((table) => table.opener === opener);
  return invitations.length < INVITATIONS && fromOpener.length < INVITATIONS_FROM_ONE;
}

/** Puts a table on a player's list, for one check. Returns false if they are at the limit. */
export async function addToList(
  db: Db,
  tx: Transaction,
  caller: Caller,
  id: string,
  { name, invitedBy }: { name?: string; invitedBy?: string } = {},
): Promise<boolean> {
  const [player, ...former] = caller;
  const [own, formerLists] = await Promise.all([tx.get<TableList>(listKey(player)), readLists(db, former)]);
  const lists = own ? [own, ...formerLists] : formerLists;
  const others = (await seatedAmong(db, lists, caller)).filter((table) => table.id !== id);
  const open = others.filter(isOpen);
  if (!hasRoom(open, caller, invitedBy)) return false;
  const unseen = others.filter(({ seats }) => seats.some((seat) => holds(seat, caller) && seat.missedEnd));
  const ids = [...[...unseen.slice(-UNSEEN_KEPT), ...open].map((table) => table.id), id];
  tx.set(listKey(player), { ids, name: name ?? lastName(lists) } satisfies TableList);
  deleteLists(tx, former);
  return true;
}

export function deleteLists(tx: Transaction, players: Caller): void {
  for (const player of players) tx.delete(listKey(player));
}

export function tooManyTables(): InputError {
  return new InputError(
    "too_many_tables",
    `You sit at ${OPEN_TABLES} unfinished tables, which is the limit. Finish or leave one first.`,
    { reason: "tooManyTables", most: OPEN_TABLES },
  );
}
