/** Sitting down, standing in and leaving. A function returns the same table when there is nothing to change. */
import { InputError, quote } from "../errors.ts";
import { withAbsence } from "./absences.ts";
import { rulesOf } from "./games.ts";
import { awayMs, describeWait } from "./limits.ts";
import type { Rules } from "./rules.ts";
import {
  asBotsSeat,
  type Caller,
  changeSeat,
  holds,
  type HumanSeat,
  isInvited,
  openerOf,
  requirePlaying,
  requireSeat,
  type Seat,
  seatOf,
  type Table,
  withSeats,
} from "./table.ts";
import { isOpen } from "./turn.ts";

export const EMPTY: Seat = { kind: "empty" };

/** Stands in the game for the name of someone who has deleted their record. */
const NAMELESS = "Someone";

export function humanSeat(player: string, name: string): HumanSeat {
  return { kind: "human", player, name, standIn: false, idle: true };
}

function botSeat({ bots }: Rules, text: string): Seat {
  const bot = text.trim().toLowerCase();
  if (Object.hasOwn(bots, bot)) return { kind: "bot", bot };
  const known = Object.keys(bots).join(", ");
  throw new InputError("bad_seats", `There is no bot ${quote(text)}. A seat is human, or one of ${known}.`);
}

/** The seats of a new table, from "human" or a bot's name for each. The creator takes the first human one. */
export function firstSeats(rules: Rules, wanted: readonly string[], player: string, name?: string): Seat[] {
  rules.checkPlayers(wanted.length);
  const seats = wanted.map((text) => text.trim().toLowerCase() === "human" ? EMPTY : botSeat(rules, text));
  const own = seats.indexOf(EMPTY);
  if (own < 0) throw new InputError("bad_seats", 'At least one seat must be "human": the first is yours.');
  return seats.with(own, humanSeat(player, name ?? `Player ${own + 1}`));
}

function seatAt({ seats }: Table, index: number): Seat {
  if (seats[index]) return seats[index];
  throw new InputError("bad_seat", `The seats run from 0 to ${seats.length - 1}, not ${index}.`);
}

/** `wanted` if it is empty, or by default the first seat that is. */
function emptySeat(table: Table, wanted?: number): number {
  if (wanted === undefined) {
    const first = table.seats.findIndex(({ kind }) => kind === "empty");
    if (first < 0) {
      throw new InputError("table_full", "Every seat at this table is taken. You can watch.", {
        reason: "tableFull",
      });
    }
    return first;
  }
  if (seatAt(table, wanted).kind !== "empty") {
    throw new InputError("seat_taken", "That seat is taken.", { reason: "seatTaken" });
  }
  return wanted;
}

/** Takes up the caller's invitation, if they have one. Their clock runs from now. */
export function accept(table: Table, caller: Caller, now: number): Table {
  return isInvited(table, caller) && isOpen(table) ? takeBack(table, caller, now) : table;
}

/** Gives up the seat that was kept for the caller. Once they have accepted, it does nothing. */
export function decline(table: Table, caller: Caller): Table {
  return isInvited(table, caller) ? leave(table, caller) : table;
}

/** Seats the caller. One who has a seat keeps it under the new name, so a repeated request does no harm. */
export function sitDown(
  table: Table,
  caller: Caller,
  name: string,
  wanted: number | undefined,
  now: number,
): Table {
  const own = seatOf(table, caller);
  if (own === null) {
    return withSeats(table, table.seats.with(emptySeat(table, wanted), humanSeat(caller[0], name)), now);
  }
  if (wanted !== undefined && wanted !== own) {
    throw new InputError("seat_taken", `You have seat ${own}, and a player takes only one.`, {
      reason: "alreadySeated",
    });
  }
  const seat = table.seats[own] as HumanSeat;
  if (!isOpen(table)) return table;
  return accept(seat.name === name ? table : changeSeat(table, own, { name }), caller, now);
}

export function seatBot(
  table: Table,
  caller: Caller,
  bot: string,
  wanted: number | undefined,
  now: number,
): Table {
  const seat = botSeat(rulesOf(table), bot);
  requireSeat(table, caller);
  return withSeats(table, table.seats.with(emptySeat(table, wanted), seat), now);
}

/** Empties a seat before the start, whoever is in it. */
export function freeSeat(table: Table, caller: Caller, index: number): Table {
  requireSeat(table, caller);
  if (!holds(table.seats[openerOf(table)], caller)) {
    throw new InputError("not_opener", "Only the player who opened the table can free a seat.", {
      reason: "notOpener",
    });
  }
  if (table.status !== "waiting") {
    throw new InputError("already_started", "The game has already started.", { reason: "alreadyStarted" });
  }
  if (seatAt(table, index).kind === "empty") return table;
  return { ...table, seats: table.seats.with(index, EMPTY), declined: undefined };
}

/** How long until a stand-in may play for the seat whose turn it is; null unless a person's clock is running. */
export function standInWait(table: Table, now: number): number | null {
  const { status, seats, turn, turnSince } = table, seat = seats[turn];
  if (status !== "playing" || seat.kind !== "human" || seat.standIn || seat.invited) return null;
  return Math.max(0, turnSince + awayMs(table) - now);
}

/** Has a bot play for the seat whose turn it is. `wanted` guards against that turn having just passed on. */
export function callStandIn(table: Table, caller: Caller, wanted: number | undefined, now: number): Table {
  requireSeat(table, caller);
  requirePlaying(table);
  const index = wanted ?? table.turn, seat = table.seats[index];
  if (seat?.kind === "human" && seat.standIn) return table;
  if (index !== table.turn || seat.kind !== "human" || caller.includes(seat.player)) {
    throw new InputError("not_away", "A bot can only stand in for another person, during their turn.", {
      reason: "notTheirTurn",
    });
  }
  // Nobody need wait for someone who was only invited: the game stays off their record unless they come and move.
  const wait = standInWait(table, now) ?? 0;
  if (wait > 0) {
    const rule = `A bot can stand in after ${describeWait(awayMs(table))} of a turn`;
    throw new InputError("not_away", `${rule}: ${seat.name} has ${describeWait(wait)} left.`, {
      reason: "notAway",
      name: seat.name,
    });
  }
  return changeSeat(table, index, { standIn: true });
}

export function takeBack(table: Table, caller: Caller, now: number): Table {
  requireSeat(table, caller);
  const isAway = (seat: Seat): seat is HumanSeat => holds(seat, caller) && (seat.standIn || !!seat.invited);
  if (!table.seats.some(isAway)) return table;
  const seats = table.seats.map((seat) => isAway(seat) ? { ...seat, standIn: false, invited: false } : seat);
  return withSeats(isAway(table.seats[table.turn]) ? { ...table, turnSince: now } : table, seats, now);
}

function vacate(table: Table, index: number, nameless: boolean): Table {
  const seat = table.seats[index] as HumanSeat, name = nameless ? NAMELESS : seat.name;
  const rules = rulesOf(table), moves = rules.moveCount(table.game);
  if (seat.invited) table = { ...table, declined: { seat: index, name, moves } };
  if (table.status === "waiting") return { ...table, seats: table.seats.with(index, EMPTY) };
  if (seat.invited) return asBotsSeat(table, index);
  return {
    ...table,
    seats: table.seats.with(index, { kind: "bot", bot: rules.standIn, leaver: name }),
    absences: withAbsence(table.absences, { seat: index, left: moves }),
  };
}

/**
 * Gives up a seat for good: before the start it is empty again, and afterward a bot has it. The moves made so far
 * keep the player's name, unless they leave `nameless`.
 */
export function leave(table: Table, caller: Caller, { nameless = false } = {}): Table {
  if (!isOpen(table)) return table;
  return table.seats.reduce(
    (rest, seat, index) => holds(seat, caller) ? vacate(rest, index, nameless) : rest,
    table,
  );
}
