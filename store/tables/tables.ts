/** Opening, joining and leaving online tables: the changes that also touch a player's list or record. */
import { type GameKind, rulesOf } from "../../engine/tables/games.ts";
import type { Pace } from "../../engine/tables/limits.ts";
import { accept, EMPTY, firstSeats, humanSeat, leave, sitDown } from "../../engine/tables/seats.ts";
import {
  type Caller,
  type HumanSeat,
  isInvited,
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
  accountKey,
  idsOf,
  type Person,
  type Player,
  presentPlayer,
  requirePlayer,
  transactAs,
} from "../player/players.ts";
import { addToList, deleteLists, listedIds, readListedTables, tooManyTables } from "./lists.ts";
import { recordLeaving } from "./results.ts";
import { awaitedAt, changeAside, changeTable, readTable, writeTable } from "./rows.ts";

export interface TableRequest extends Pace {
  kind: GameKind;
  seats: readonly string[];
  name?: string;
  /** The members of a group who are invited to the seats after the first. */
  guests?: { group: string; members: readonly Pick<HumanSeat, "player" | "name">[] };
  /** The same request within this time gives the same table, for a form whose button may be tapped twice. */
  repeatMs?: number;
}

function isRepeat(last: Table, table: Table, repeatMs: number): boolean {
  return last.version === 1 && table.turnSince - last.turnSince < repeatMs &&
    last.kind === table.kind && last.relaxed === table.relaxed && last.brisk === table.brisk &&
    JSON.stringify(last.seats) === JSON.stringify(table.seats);
}

/** Puts a table on an invited player's list, for two checks. Returns false if they are gone or have no room. */
async function invite(
  db: Db,
  tx: Transaction,
  id: string,
  player: string,
  invitedBy: string,
): Promise<boolean> {
  const guest = await presentPlayer(tx, player);
  return guest !== null && addToList(db, tx, idsOf(guest), id, { invitedBy });
}

const invitedSeat = ({ player, name }: Pick<HumanSeat, "player" | "name">): HumanSeat => ({
  ...humanSeat(player, name),
  invited: true,
});

/** Returns the new table's ID. */
export function createTable(db: Db, player: Player, request: TableRequest): Promise<string> {
  const { kind, name, relaxed, brisk, guests, repeatMs } = request, id = randomId();
  const invited = guests?.members.map(invitedSeat) ?? [];
  return transactAs(db, player.id, async (tx, opener, { formerIds }) => {
    const seats = firstSeats(rulesOf(request), request.seats, opener, name).toSpliced(
      1,
      invited.length,
      ...invited,
    );
    const table = newTable({ kind, id, seats, relaxed, brisk, opener, group: guests?.group }, Date.now());
    const [listed] = await Promise.all([
      listedIds(tx, opener),
      tx.peekMany(invited.map(({ player }) => accountKey(player))),
    ]);
    // An earlier try landed, and its answer was lost.
    if (listed.includes(id)) return id;
    const last = repeatMs && listed.length > 0 && await readTable(db, listed.at(-1)!);
    if (last && isRepeat(last, table, repeatMs)) return last.id;
    if (!await addToList(db, tx, [opener, ...formerIds], id, { name })) throw tooManyTables();
    await Promise.all(invited.map(async ({ player, name }) => {
      if (await invite(db, tx, id, player, opener)) return;
      throw new InputError(
        "too_many_invitations",
        `${name} has too many invitations to answer. Try again later.`,
        { reason: "tooManyInvitations", name },
      );
    }));
    return writeTable(tx, null, table).id;
  });
}

/** Commits a change that a player asks for. If it takes up their invitation, they must have room for the table. */
export function actAtTable(
  db: Db,
  ref: TableRef,
  player: Player,
  change: (table: Table, caller: Caller, now: number) => Table,
): Promise<Table> {
  const caller = idsOf(player);
  return changeTable(db, ref, async (before, tx) => {
    const table = change(before, caller, Date.now());
    const accepts = isInvited(before, caller) && !isInvited(table, caller) && seatOf(table, caller) !== null;
    if (accepts && !await addToList(db, tx, caller, ref.id)) throw tooManyTables();
    return table;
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
    const listed = await addToList(db, tx, caller, ref.id, { name });
    if (!listed && (seatOf(before, caller) === null || isInvited(before, caller))) throw tooManyTables();
    return table;
  });
}

/** A seat at a rematch. It is empty if its player was away at the end, has been deleted or has no room for it. */
async function seatAgain(db: Db, tx: Transaction, id: string, seat: Seat, caller: Caller): Promise<Seat> {
  if (seat.kind !== "human") return seat.kind === "bot" ? { kind: "bot", bot: seat.bot } : seat;
  if (!caller.includes(seat.player)) {
    return !seat.standIn && await invite(db, tx, id, seat.player, caller[0]) ? invitedSeat(seat) : EMPTY;
  }
  const own = await requirePlayer(tx, seat.player);
  if (!await addToList(db, tx, idsOf(own), id)) throw tooManyTables();
  return humanSeat(own.id, seat.name);
}

/** The ID of the table that follows a finished one. The first to ask opens it, and the others are invited. */
export async function openRematch(db: Db, ref: TableRef, player: Player): Promise<string> {
  const caller = idsOf(player), id = randomId();
  let existing = null as Table | null;
  const { rematch } = await changeTable(db, ref, async (table, tx) => {
    requireSeat(table, caller);
    if (isOpen(table)) {
      throw new InputError("not_finished", "A rematch can start when this game is over.", {
        reason: "earlyRematch",
      });
    }
    existing = table.rematch ? await readTable(db, table.rematch) : null;
    if (existing) return table;
    const again = await Promise.all(table.seats.map((seat) => seatAgain(db, tx, id, seat, caller)));
    const seats = rulesOf(table).rotatesSeats ? [...again.slice(1), again[0]] : again;
    const { kind, relaxed, brisk, group } = table;
    const opening = { kind, id, seats, relaxed, brisk, group, opener: player.id, previous: table.id };
    const next = writeTable(tx, null, newTable(opening, Date.now()));
    return { ...table, rematch: id, atRematch: awaitedAt(next) };
  });
  if (existing && isInvited(existing, caller)) await actAtTable(db, existing, player, accept);
  return rematch!;
}

/** Leaving a game that is under way resigns it, unless it has been won. */
export function leaveTable(db: Db, ref: TableRef, player: Player): Promise<Table> {
  const caller = idsOf(player);
  return changeTable(db, ref, async (table, tx) => {
    const seat = seatOf(table, caller);
    if (seat !== null && table.status === "playing") await recordLeaving(tx, table, seat);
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
