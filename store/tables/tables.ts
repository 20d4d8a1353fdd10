/** Opening, joining and leaving online Azool tables: the changes that also touch a player's list or record. */
import { secretDealer } from "../../engine/azool/deal.ts";
import { acceptInvitation } from "../../engine/tables/company.ts";
import { answerClaim, claimSeat, issuePass, reclaimSeat, redeemPass } from "../../engine/tables/recovery.ts";
import { EMPTY, firstSeats, humanSeat, leave, sitDown } from "../../engine/tables/seats.ts";
import {
  type Caller,
  holds,
  newTable,
  requireSeat,
  type Seat,
  seatOf,
  type Table,
} from "../../engine/tables/table.ts";
import { isOpen } from "../../engine/tables/turn.ts";
import { InputError } from "../../engine/errors.ts";
import type { Db, Transaction } from "../db.ts";
import { hash, randomId } from "../hash.ts";
import { idsOf, type Player, transactAs } from "../player/players.ts";
import { addToList, deleteLists, lastListed, readListedTables, tooManyTables } from "./lists.ts";
import { findHolder, recordResignation } from "./results.ts";
import { changeAside, changeTable, readTable, writeTable } from "./rows.ts";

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
    const lastId = repeatMs && await lastListed(tx, id);
    const last = lastId && await readTable(db, lastId);
    if (last && isRepeat(last, table, repeatMs)) return last;
    if (!await addToList(db, tx, [id, ...formerIds], table.id, name)) throw tooManyTables();
    return writeTable(tx, table);
  });
}

/** Commits a change that may seat the caller, and lists the table as theirs. */
function takeSeat(
  db: Db,
  id: string,
  caller: Caller,
  change: (table: Table) => Table,
  name?: string,
): Promise<Table> {
  return changeTable(db, id, async (before, tx) => {
    const table = change(before);
    if (table === before) return table;
    const listed = await addToList(db, tx, caller, id, name);
    if (!listed && seatOf(before, caller) === null) throw tooManyTables();
    return table;
  });
}

export function joinTable(db: Db, id: string, player: Player, name: string, seat?: number): Promise<Table> {
  const caller = idsOf(player);
  return takeSeat(db, id, caller, (table) => sitDown(table, caller, name, seat, Date.now()), name);
}

export function joinWithPass(db: Db, id: string, player: Player, secret: string): Promise<Table> {
  const caller = idsOf(player);
  return takeSeat(db, id, caller, (table) => redeemPass(table, caller, hash(secret), Date.now()));
}

/** Returns the secret that lets another browser take the player's seat. */
export async function createPass(db: Db, id: string, player: Player): Promise<string> {
  const secret = randomId();
  await changeAside(db, id, (table) => issuePass(table, idsOf(player), hash(secret), Date.now()));
  return secret;
}

/** A claim leaves the version alone, so that a spectator cannot make a player's move stale. */
export async function askForSeat(db: Db, id: string, player: Player, seat: number): Promise<Table> {
  const caller = idsOf(player);
  await takeSeat(db, id, caller, (table) => reclaimSeat(table, caller, seat, Date.now()));
  return changeAside(db, id, (table) => claimSeat(table, caller, seat));
}

export function handOver(db: Db, id: string, player: Player, claim: number, agree: boolean): Promise<Table> {
  const answer = (table: Table): Table => answerClaim(table, idsOf(player), claim, agree, Date.now());
  if (!agree) return changeAside(db, id, answer);
  return changeTable(db, id, async (before, tx) => {
    const table = answer(before), heir = await findHolder(tx, before.claim!.player);
    if (heir && await addToList(db, tx, heir, id)) return table;
    throw new InputError("too_many_tables", "Whoever asked for the seat has no room for another table.");
  });
}

/** A seat at a rematch. It is empty if its player was away at the end, has been deleted or has no room for it. */
async function seatAgain(db: Db, tx: Transaction, id: string, seat: Seat, caller: Caller): Promise<Seat> {
  if (seat.kind !== "human") return seat.kind === "bot" ? { kind: "bot", bot: seat.bot } : seat;
  const invited = !caller.includes(seat.player);
  const holder = invited && seat.standIn ? null : await findHolder(tx, seat.player);
  if (!holder || !await addToList(db, tx, holder, id)) return EMPTY;
  return { ...humanSeat(holder[0], seat.name), invited };
}

/** The ID of the table that follows a finished one. The first to ask opens it, and the others are invited. */
export async function openRematch(db: Db, id: string, player: Player): Promise<string> {
  const caller = idsOf(player);
  let existing = null as Table | null;
  const { rematch } = await changeTable(db, id, async (table, tx) => {
    const own = requireSeat(table, caller);
    if (isOpen(table)) throw new InputError("not_finished", "A rematch can start when this game is over.");
    existing = table.rematch ? await readTable(db, table.rematch) : null;
    if (existing) return table;
    const rematch = randomId();
    const seats = await Promise.all(table.seats.map((seat) => seatAgain(db, tx, rematch, seat, caller)));
    if (seats[own] === EMPTY) throw tooManyTables();
    writeTable(tx, { ...newTable(rematch, seats, table.relaxed, secretDealer, Date.now()), previous: id });
    return { ...table, rematch };
  });
  if (existing?.seats.some((seat) => holds(seat, caller) && seat.invited)) {
    await changeAside(db, existing.id, (table) => acceptInvitation(table, caller, Date.now()));
  }
  return rematch!;
}

/** Leaving a game that is under way resigns it. */
export function leaveTable(db: Db, id: string, player: Player): Promise<Table> {
  const caller = idsOf(player);
  return changeTable(db, id, async (table, tx) => {
    const seat = seatOf(table, caller);
    if (seat !== null && table.status === "playing") await recordResignation(tx, table, seat);
    return leave(table, caller);
  });
}

async function atEachTable(db: Db, player: Player, work: (id: string) => Promise<Table>): Promise<void> {
  const { tables } = await readListedTables(db, player);
  await Promise.all(
    tables.filter(isOpen).map(({ id }) =>
      work(id).catch((error) => {
        // The table closed a moment ago, which serves as well.
        if (!(error instanceof InputError)) throw error;
      })
    ),
  );
}

/** Call it after signing devices out, so that their open pages become spectators'. */
export function noteSignOut(db: Db, player: Player): Promise<void> {
  const change = (table: Table): Table => ({ ...table, signOuts: (table.signOuts ?? 0) + 1 });
  return atEachTable(db, player, (id) => changeAside(db, id, change));
}

/** For a player who is being deleted: gives up their seats, and forgets their list and name. */
export async function leaveAllTables(db: Db, player: Player): Promise<void> {
  const caller = idsOf(player);
  await atEachTable(
    db,
    player,
    (id) => changeTable(db, id, (table) => leave(table, caller, { nameless: true })),
  );
  await db.transact(player.id, (tx) => deleteLists(tx, caller));
}
