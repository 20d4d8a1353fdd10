/** Opening, joining and leaving online tables: the changes that also touch a player's list or record. */
import { acceptInvitation } from "../../engine/tables/company.ts";
import { type GameKind, rulesOf } from "../../engine/tables/games.ts";
import { EMPTY, firstSeats, humanSeat, leave, sitDown } from "../../engine/tables/seats.ts";
import {
  type Caller,
  holds,
  newTable,
  requireSeat,
  type Seat,
  seatOf,
  type Table,
  type TableRef,
} from "../../engine/tables/table.ts";
import { isOpen } from "../../engine/tables/turn.ts";
import { InputError } from "../../engine/errors.ts";
import type { Db, Transaction } from "../db.ts";
import { randomId } from "../hash.ts";
import {
  idsOf,
  type Person,
  type Player,
  presentPlayer,
  requirePlayer,
  transactAs,
} from "../player/players.ts";
import { addToList, deleteLists, listedIds, readListedTables, tooManyTables } from "./lists.ts";
import { recordResignation } from "./results.ts";
import { changeAside, changeTable, readTable, writeTable } from "./rows.ts";

interface TableRequest {
  kind: GameKind;
  seats: readonly string[];
  name?: string;
  relaxed: boolean;
  /** The same request within this time gives the same table, for a form whose button may be tapped twice. */
  repeatMs?: number;
}

function isRepeat(last: Table, table: Table, repeatMs: number): boolean {
  return last.version === 1 && table.turnSince - last.turnSince < repeatMs &&
    last.kind === table.kind && last.relaxed === table.relaxed &&
    JSON.stringify(last.seats) === JSON.stringify(table.seats);
}

/** Returns the new table's ID. */
export function createTable(db: Db, player: Player, request: TableRequest): Promise<string> {
  const { kind, name, relaxed, repeatMs } = request, id = randomId();
  return transactAs(db, player.id, async (tx, creator, { formerIds }) => {
    const seats = firstSeats(rulesOf(request), request.seats, creator, name);
    const table = newTable({ kind, id }, seats, relaxed, Date.now());
    const listed = await listedIds(tx, creator);
    // An earlier try landed, and its answer was lost.
    if (listed.includes(id)) return id;
    const last = repeatMs && listed.length > 0 && await readTable(db, listed.at(-1)!);
    if (last && isRepeat(last, table, repeatMs)) return last.id;
    if (!await addToList(db, tx, [creator, ...formerIds], id, name)) throw tooManyTables();
    return writeTable(tx, table).id;
  });
}

/** The commit checks the account, so nobody sits down once their deletion has begun. */
export function joinTable(
  db: Db,
  ref: TableRef,
  player: Player,
  name: string,
  seat?: number,
): Promise<Table> {
  return changeTable(db, ref, async (before, tx) => {
    const caller = idsOf(await requirePlayer(tx, player.id));
    const table = sitDown(before, caller, name, seat, Date.now());
    if (table === before) return table;
    const listed = await addToList(db, tx, caller, ref.id, name);
    if (!listed && seatOf(before, caller) === null) throw tooManyTables();
    return table;
  });
}

/** A seat at a rematch. It is empty if its player was away at the end, has been deleted or has no room for it. */
async function seatAgain(db: Db, tx: Transaction, id: string, seat: Seat, caller: Caller): Promise<Seat> {
  if (seat.kind !== "human") return seat.kind === "bot" ? { kind: "bot", bot: seat.bot } : seat;
  const invited = !caller.includes(seat.player);
  const holder = invited && seat.standIn ? null : await presentPlayer(tx, seat.player);
  if (!holder || !await addToList(db, tx, idsOf(holder), id)) return EMPTY;
  return { ...humanSeat(holder.id, seat.name), invited };
}

/** The ID of the table that follows a finished one. The first to ask opens it, and the others are invited. */
export async function openRematch(db: Db, ref: TableRef, player: Player): Promise<string> {
  const caller = idsOf(player), id = randomId();
  let existing = null as Table | null;
  const { rematch } = await changeTable(db, ref, async (table, tx) => {
    const own = requireSeat(table, caller);
    if (isOpen(table)) throw new InputError("not_finished", "A rematch can start when this game is over.");
    existing = table.rematch ? await readTable(db, table.rematch) : null;
    if (existing) return table;
    const again = await Promise.all(table.seats.map((seat) => seatAgain(db, tx, id, seat, caller)));
    if (again[own] === EMPTY) throw tooManyTables();
    const seats = rulesOf(table).rotatesSeats ? [...again.slice(1), again[0]] : again;
    writeTable(tx, { ...newTable({ ...ref, id }, seats, table.relaxed, Date.now()), previous: table.id });
    return { ...table, rematch: id };
  });
  if (existing?.seats.some((seat) => holds(seat, caller) && seat.invited)) {
    await changeAside(db, existing, (table) => acceptInvitation(table, caller, Date.now()));
  }
  return rematch!;
}

/** Leaving a game that is under way resigns it. */
export function leaveTable(db: Db, ref: TableRef, player: Player): Promise<Table> {
  const caller = idsOf(player);
  return changeTable(db, ref, async (table, tx) => {
    const seat = seatOf(table, caller);
    if (seat !== null && table.status === "playing") await recordResignation(tx, table, seat);
    return leave(table, caller);
  });
}

async function atEachTable(db: Db, caller: Caller, work: (table: Table) => Promise<Table>): Promise<void> {
  const { tables } = await readListedTables(db, caller);
  await Promise.all(
    tables.filter(isOpen).map((table) =>
      work(table).catch((error) => {
        // The table closed a moment ago, which serves as well.
        if (!(error instanceof InputError)) throw error;
      })
    ),
  );
}

/** Call it after signing devices out, so that their open pages become spectators'. */
export function noteSignOut(db: Db, player: Person): Promise<void> {
  const change = (table: Table): Table => ({ ...table, signOuts: (table.signOuts ?? 0) + 1 });
  return atEachTable(db, idsOf(player), (ref) => changeAside(db, ref, change));
}

/** Gives up a deleted player's seats, and forgets their list and name. Close the account first, or they could sit again. */
export async function leaveAllTables(db: Db, caller: Caller): Promise<void> {
  const change = (table: Table): Table => leave(table, caller, { nameless: true });
  await atEachTable(db, caller, (ref) => changeTable(db, ref, change));
  await db.transact(caller[0], (tx) => deleteLists(tx, caller));
}
