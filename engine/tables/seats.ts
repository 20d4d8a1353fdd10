/** Sitting down, standing in and leaving. A function returns the same table when there is nothing to change. */
import { InputError, quote } from "../errors.ts";
import { acceptInvitation } from "./company.ts";
import { rulesOf } from "./games.ts";
import { awayMs, describeWait } from "./limits.ts";
import type { Rules } from "./rules.ts";
import {
  type Caller,
  changeSeat,
  holds,
  type HumanSeat,
  requirePlaying,
  requireSeat,
  type Seat,
  seatOf,
  type Table,
  withSeats,
} from "./table.ts";
import { isOpen } from "./turn.ts";

export const EMPTY: Seat = { kind: "empty" };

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

/** `wanted` if it is empty, or by default the first seat that is. */
function emptySeat({ seats }: Table, wanted?: number): number {
  if (wanted === undefined) {
    const first = seats.findIndex(({ kind }) => kind === "empty");
    if (first < 0) throw new InputError("table_full", "Every seat at this table is taken. You can watch.");
    return first;
  }
  if (!seats[wanted]) {
    throw new InputError("bad_seat", `The seats run from 0 to ${seats.length - 1}, not ${wanted}.`);
  }
  if (seats[wanted].kind !== "empty") throw new InputError("seat_taken", "That seat is taken.");
  return wanted;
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
    throw new InputError("seat_taken", `You have seat ${own}, and a player takes only one.`);
  }
  const seat = table.seats[own] as HumanSeat;
  if (!isOpen(table)) return table;
  return acceptInvitation(seat.name === name ? table : changeSeat(table, own, { name }), caller, now);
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

/** How long until a stand-in may play for the seat whose turn it is; null unless a person's clock is running. */
export function standInWait({ status, seats, turn, turnSince, relaxed }: Table, now: number): number | null {
  const seat = seats[turn];
  if (status !== "playing" || seat.kind !== "human" || seat.standIn || seat.invited) return null;
  return Math.max(0, turnSince + awayMs(relaxed) - now);
}

/** Has a bot play for the seat whose turn it is. `wanted` guards against that turn having just passed on. */
export function callStandIn(table: Table, caller: Caller, wanted: number | undefined, now: number): Table {
  requireSeat(table, caller);
  requirePlaying(table);
  const index = wanted ?? table.turn, seat = table.seats[index];
  if (seat?.kind === "human" && seat.standIn) return table;
  if (index !== table.turn || seat.kind !== "human" || caller.includes(seat.player)) {
    throw new InputError("not_away", "A bot can only stand in for another person, during their turn.");
  }
  // Nobody need wait for someone who was only invited: the game stays off their record unless they come and move.
  const wait = standInWait(table, now) ?? 0;
  if (wait > 0) {
    const rule = `A bot can stand in after ${describeWait(awayMs(table.relaxed))} of a turn`;
    throw new InputError("not_away", `${rule}: ${seat.name} has ${describeWait(wait)} left.`);
  }
  return changeSeat(table, index, { standIn: true });
}

export function takeBack(table: Table, caller: Caller, now: number): Table {
  requireSeat(table, caller);
  const isAway = (seat: Seat): seat is HumanSeat => holds(seat, caller) && (seat.standIn || !!seat.invited);
  if (!table.seats.some(isAway)) return table;
  return {
    ...table,
    seats: table.seats.map((seat) => isAway(seat) ? { ...seat, standIn: false, invited: false } : seat),
    turnSince: isAway(table.seats[table.turn]) ? now : table.turnSince,
  };
}

/**
 * Gives up a seat for good: before the start it is empty again, and afterward a bot has it. The moves made so far
 * keep the player's name, unless they leave `nameless`.
 */
export function leave(table: Table, caller: Caller, { nameless = false } = {}): Table {
  if (seatOf(table, caller) === null || !isOpen(table)) return table;
  const rules = rulesOf(table), moves = rules.moveCount(table.game);
  const seats = table.seats.map((seat): Seat => {
    if (!holds(seat, caller)) return seat;
    if (table.status === "waiting") return EMPTY;
    return { kind: "bot", bot: rules.standIn, ...(!nameless && { left: { name: seat.name, moves } }) };
  });
  return { ...table, seats };
}
