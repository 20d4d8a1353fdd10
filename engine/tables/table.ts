/** An online table and its game. Each change makes a new table; the store numbers and commits it. */
import { InputError } from "../errors.ts";
import { type Absence, absenceOf, lastToStay, wasHelped, withAbsence } from "./absences.ts";
import { type GameKind, rulesOf } from "./games.ts";
import { IDLE_MS, type Pace } from "./limits.ts";
import type { Reaction } from "./reactions.ts";
import type { Progress } from "./rules.ts";

export interface HumanSeat {
  readonly kind: "human";
  /** The player's ID when they sat down. It never leaves the server. */
  readonly player: string;
  readonly name: string;
  /** A bot plays for them until they take the seat back. */
  readonly standIn: boolean;
  /** The seat is kept for them, and they have not said yes. No clock runs for them. */
  readonly invited?: boolean;
  /** They have made no move, so the game is not yet one for their record. */
  readonly idle?: boolean;
  /** The game ended while they were not looking, and they have not looked since. */
  readonly missedEnd?: boolean;
  readonly reaction?: Reaction;
}

export interface BotSeat {
  readonly kind: "bot";
  readonly bot: string;
  /** The name of the person who had the seat, and left it during the game. */
  readonly leaver?: string;
}

export type Seat = HumanSeat | BotSeat | { readonly kind: "empty" };

/** A table is "waiting" while a seat is empty or, unless it is a rematch, while an invitation has no answer. */
export type Status = "waiting" | Progress["status"];

/** A table as its URL names it. */
export interface TableRef {
  readonly kind: GameKind;
  readonly id: string;
}

export interface Table extends TableRef, Pace {
  /** Rises by one with every change, whether to the game or to who plays it. */
  readonly version: number;
  /** Counts the changes that leave `version` alone: presence, reactions and sign-outs. */
  readonly asides?: number;
  readonly seats: readonly Seat[];
  readonly status: Status;
  /** The game so far, as its rules write it. */
  readonly game: string;
  /** The moves that bots have made in people's seats. */
  readonly absences: readonly Absence[];
  /** The seat that won when its last opponent left. Whatever is played afterward is for fun. */
  readonly winner?: number;
  /** The seat to play. It follows from `game`, and is kept so that most requests replay nothing. */
  readonly turn: number;
  readonly turnSince: number;
  readonly expiresAt: number;
  /** The ID of the table that follows this one. */
  readonly rematch: string | null;
  /** The players who have a seat at that table, for as long as it is open. */
  readonly atRematch?: readonly string[];
  /** The player who opened it. */
  readonly opener?: string;
  /** The ID of the group from which it was opened, or the table whose rematch it is. */
  readonly group?: string;
  /** Who last turned down their invitation, and how many moves the game had by then. */
  readonly declined?: { readonly seat: number; readonly name: string; readonly moves: number };
  /** The ID of the table whose rematch this is. */
  readonly previous?: string;
  /** By player: until when they count as present. */
  readonly present?: Readonly<Record<string, number>>;
  /** Rises when one of its players signs devices out, so that each stream checks again whose it is. */
  readonly signOuts?: number;
  /** The IDs of the latest changes, by which one that is tried again finds that it has already been made. */
  readonly changes?: readonly string[];
}

/** Who is asking: every ID that the player has had, since pairing two devices joins two players. */
export type Caller = readonly string[];

export function revisionOf({ version, asides = 0 }: Table): number {
  return version + asides;
}

/** When `version` last rose. */
export function changedAt({ expiresAt }: Table): number {
  return expiresAt - IDLE_MS;
}

export function isPresent({ present }: Table, seat: HumanSeat, now: number): boolean {
  return (present?.[seat.player] ?? 0) > now;
}

/** Everyone who came to the table has left it. */
export function isDeserted({ seats }: Table): boolean {
  return !seats.some((seat) => seat.kind === "human" && !seat.invited);
}

/** The table with a change to the person's seat at `index`. */
export function changeSeat(table: Table, index: number, change: Partial<HumanSeat>): Table {
  return { ...table, seats: table.seats.with(index, { ...table.seats[index] as HumanSeat, ...change }) };
}

/** The table with these seats. If they are all ready, that starts the game and its first turn's clock. */
export function withSeats(table: Table, seats: readonly Seat[], now: number): Table {
  // A rematch does not wait for answers: its players have only just been together.
  const isReady = (seat: Seat): boolean =>
    seat.kind === "human" ? !seat.invited || !!table.previous : seat.kind === "bot";
  const starts = table.status === "waiting" && seats.every(isReady);
  return { ...table, seats, ...(starts && { status: "playing", turnSince: now }) };
}

/** What is settled when a table is opened. */
export type Opening = TableRef & Pace & Pick<Table, "seats" | "opener" | "group" | "previous">;

export function newTable(opening: Opening, now: number): Table {
  const { game, turn } = rulesOf(opening).start(opening.seats.length);
  const table = { ...opening, game, turn, absences: [], version: 0, turnSince: now, expiresAt: now };
  return withSeats({ ...table, status: "waiting", rematch: null }, opening.seats, now);
}

/** The opener's seat. If they have left, the first person who has come takes their part. */
export function openerOf({ seats, opener }: Table): number {
  const own = seats.findIndex((seat) => seat.kind === "human" && seat.player === opener);
  return own < 0 ? seats.findIndex((seat) => seat.kind === "human" && !seat.invited) : own;
}

/** The person who has won because every opponent has left. */
export function winnerOf({ winner, status, seats, absences }: Table): number | undefined {
  if (winner !== undefined || status !== "playing") return winner;
  const last = lastToStay(absences, seats.length), seat = seats[last ?? -1];
  return seat?.kind === "human" && !seat.invited ? last : undefined;
}

/** The table as if the seat at `index` had been a bot's from the start. */
export function asBotsSeat(table: Table, index: number): Table {
  const seats = table.seats.with(index, { kind: "bot", bot: rulesOf(table).standIn });
  return { ...table, seats, absences: table.absences.filter(({ seat }) => seat !== index) };
}

/** For a game that ends: a seat whose person never came, or in which only a stand-in has moved, was a bot's. */
export function withoutNoShows(table: Table): Table {
  return table.seats.reduce((settled, seat, index) => {
    if (seat.kind !== "human" || !seat.idle || index === table.winner) return settled;
    return seat.invited || wasHelped(absenceOf(table.absences, index)) ? asBotsSeat(settled, index) : settled;
  }, table);
}

export function holds(seat: Seat, caller: Caller): seat is HumanSeat {
  return seat.kind === "human" && caller.includes(seat.player);
}

/** The caller's seat, or null. Pairing can leave a player with two: then it is the one to play, if either is. */
export function seatOf({ seats, turn }: Table, caller: Caller): number | null {
  const seat = holds(seats[turn], caller) ? turn : seats.findIndex((seat) => holds(seat, caller));
  return seat < 0 ? null : seat;
}

export function isInvited({ seats }: Table, caller: Caller): boolean {
  return seats.some((seat) => holds(seat, caller) && seat.invited);
}

export function requireSeat(table: Table, caller: Caller): number {
  const seat = seatOf(table, caller);
  if (seat === null) {
    throw new InputError("not_seated", "You have no seat at this table: you are watching.", {
      reason: "notSeated",
    });
  }
  return seat;
}

export function requirePlaying({ status }: Table): void {
  if (status === "waiting") {
    throw new InputError("not_started", "The game starts when every seat is taken.", {
      reason: "notStarted",
    });
  }
  if (status !== "playing") throw new InputError("game_over", "The game is over.", { reason: "tableOver" });
}

/** The bot whose turn it is, if it is a bot's. Bots wait while every person is stood in for. */
export function botToMove(table: Table): string | null {
  const { status, seats, turn } = table, seat = seats[turn];
  if (status !== "playing" || seat.kind === "empty") return null;
  if (!seats.some((other) => other.kind === "human" && !other.standIn)) return null;
  if (seat.kind === "bot") return seat.bot;
  return seat.standIn ? rulesOf(table).standIn : null;
}

function noteWhoMoves(table: Table): Table {
  const seat = table.seats[table.turn];
  if (seat.kind !== "human") return table;
  if (!seat.standIn) return changeSeat(table, table.turn, { idle: false, invited: false });
  const standIn = [
    ...absenceOf(table.absences, table.turn)?.standIn ?? [],
    rulesOf(table).moveCount(table.game),
  ];
  return { ...table, absences: withAbsence(table.absences, { seat: table.turn, standIn }) };
}

/** Plays a move for the seat whose turn it is, whoever asks. */
export function advance(table: Table, move: unknown, now: number): Table {
  const after = { ...noteWhoMoves(table), ...rulesOf(table).play(table.game, move), turnSince: now };
  if (after.status === "playing") return after;
  const seats = after.seats.map((seat, index) => {
    if (seat.kind !== "human" || isPresent(table, seat, now)) return seat;
    return index === table.turn && !seat.standIn ? seat : { ...seat, missedEnd: true };
  });
  return withoutNoShows({ ...after, seats });
}

/** What a move answers: the table's version, or the game's text, which a change of seats leaves alone. */
export type Seen = { readonly version: number } | { readonly game: string };

/** Plays the caller's move, or throws if they may not move. */
export function playTurn(table: Table, caller: Caller, seen: Seen, move: unknown, now: number): Table {
  const seat = requireSeat(table, caller);
  if ("version" in seen && seen.version !== table.version) {
    throw new InputError("stale_version", `The table is at version ${table.version}, not ${seen.version}.`, {
      reason: "movedOn",
    });
  }
  if ("game" in seen && seen.game !== table.game) {
    throw new InputError("stale_version", "The game has moved on.", { reason: "movedOn" });
  }
  requirePlaying(table);
  if (seat !== table.turn) {
    throw new InputError("not_your_turn", `It is seat ${table.turn}'s turn, and yours is seat ${seat}.`, {
      reason: "notYourTurn",
    });
  }
  if ((table.seats[seat] as HumanSeat).standIn) {
    throw new InputError("not_your_turn", "A bot is standing in for you. Take your seat back first.", {
      reason: "stoodIn",
    });
  }
  return advance(table, move, now);
}
