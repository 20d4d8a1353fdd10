/**
 * An online table and its game. Each change makes a new table; the store numbers and commits it.
 * Tables stored by the first release have none of the optional fields.
 */
import { InputError } from "../errors.ts";
import type { Bot } from "../azool/bots/names.ts";
import type { Dealer } from "../azool/deal.ts";
import { type Game, loadGame, newGame, playMove } from "../azool/game.ts";
import type { Move } from "../azool/moves.ts";
import { packTranscript, unpackTranscript } from "../azool/packed.ts";
import { MAX_ROUNDS, toWrittenMove } from "../azool/transcript.ts";
import { IDLE_MS } from "./limits.ts";
import type { Reaction } from "./reactions.ts";

/** Good enough not to spoil the game, and not so good that it pays to stay away. */
export const STAND_IN: Bot = "medium";

export interface HumanSeat {
  readonly kind: "human";
  /** The player's ID when they sat down. It never leaves the server. */
  readonly player: string;
  readonly name: string;
  /** A bot plays for them until they take the seat back. */
  readonly standIn: boolean;
  /** Seated by someone else's rematch, and not yet come to it. No clock runs for them. */
  readonly invited?: boolean;
  /** They have made no move, so the game is not yet one for their record. */
  readonly idle?: boolean;
  /** A stand-in has made a move for them. */
  readonly helped?: boolean;
  readonly reaction?: Reaction;
  /** Lets another browser take the seat. Only the hash of its secret is kept. */
  readonly pass?: { readonly hash: string; readonly until: number };
  /** The player who had the seat until the others handed it over. */
  readonly former?: string;
}

/** Someone who left during the game, and how many moves it had by then. */
export interface Leaver {
  readonly name: string;
  readonly moves: number;
}

export interface BotSeat {
  readonly kind: "bot";
  readonly bot: Bot;
  readonly left?: Leaver;
}

export type Seat = HumanSeat | BotSeat | { readonly kind: "empty" };

/** "waiting" while a seat is empty; "stopped" if the game ran out of rounds, and so has no result. */
export type Status = "waiting" | "playing" | "finished" | "stopped";

export interface Table {
  readonly id: string;
  /** Rises by one with every change, whether to the game or to who plays it. */
  readonly version: number;
  /** Counts the changes that leave `version` alone: presence, reactions, passes and claims. */
  readonly asides?: number;
  readonly relaxed: boolean;
  readonly seats: readonly Seat[];
  readonly status: Status;
  /** The packed record. Each round is drawn as it begins, so nothing here tells of the next. */
  readonly game: string;
  /** The seat to play. It follows from `game`, and is kept so that most requests replay nothing. */
  readonly turn: number;
  readonly turnSince: number;
  readonly expiresAt: number;
  /** The ID of the table that follows this one. */
  readonly rematch: string | null;
  /** The ID of the table whose rematch this is. */
  readonly previous?: string;
  /** By player: until when they count as present. */
  readonly present?: Readonly<Record<string, number>>;
  /** A spectator's request for a person's seat. */
  readonly claim?: { readonly id: number; readonly seat: number; readonly player: string };
  /** Rises when one of its players signs devices out, so that each stream checks again whose it is. */
  readonly signOuts?: number;
}

/** Who is asking: every ID that the player has had, since linking two devices joins two players. */
export type Caller = readonly string[];

export function revisionOf({ version, asides = 0 }: Table): number {
  return version + asides;
}

/** When `version` last rose. */
export function changedAt({ expiresAt }: Table): number {
  return expiresAt - IDLE_MS;
}

/** Everyone who came to the table has left it. */
export function isDeserted({ seats }: Table): boolean {
  return !seats.some((seat) => seat.kind === "human" && !seat.invited);
}

/** The table with a change to the person's seat at `index`. */
export function changeSeat(table: Table, index: number, change: Partial<HumanSeat>): Table {
  return { ...table, seats: table.seats.with(index, { ...table.seats[index] as HumanSeat, ...change }) };
}

/** The table with these seats. Filling the last one starts the game and its first turn's clock. */
export function withSeats(table: Table, seats: readonly Seat[], now: number): Table {
  const starts = table.status === "waiting" && seats.every(({ kind }) => kind !== "empty");
  return { ...table, seats, ...(starts && { status: "playing", turnSince: now }) };
}

export function newTable(
  id: string,
  seats: readonly Seat[],
  relaxed: boolean,
  dealer: Dealer,
  now: number,
): Table {
  const { record, state } = newGame(seats.length, dealer);
  const table: Table = {
    id,
    version: 0,
    relaxed,
    seats,
    status: "waiting",
    game: packTranscript(record),
    turn: state.turn,
    turnSince: now,
    expiresAt: now,
    rematch: null,
  };
  return withSeats(table, seats, now);
}

export function gameAt(table: Table): Game {
  return loadGame(unpackTranscript(table.game));
}

export function holds(seat: Seat, caller: Caller): seat is HumanSeat {
  return seat.kind === "human" && caller.includes(seat.player);
}

/** The caller's seat, or null. Linking can leave a player with two: then it is the one to play, if either is. */
export function seatOf({ seats, turn }: Table, caller: Caller): number | null {
  const seat = holds(seats[turn], caller) ? turn : seats.findIndex((seat) => holds(seat, caller));
  return seat < 0 ? null : seat;
}

export function requireSeat(table: Table, caller: Caller): number {
  const seat = seatOf(table, caller);
  if (seat === null) throw new InputError("not_seated", "You have no seat at this table: you are watching.");
  return seat;
}

export function requirePlaying({ status }: Table): void {
  if (status === "waiting") throw new InputError("not_started", "The game starts when every seat is taken.");
  if (status !== "playing") throw new InputError("game_over", "The game is over.");
}

/** The bot whose turn it is, if it is a bot's. Bots wait while every person is stood in for. */
export function botToMove({ status, seats, turn }: Table): Bot | null {
  const seat = seats[turn];
  if (status !== "playing" || seat.kind === "empty") return null;
  if (!seats.some((other) => other.kind === "human" && !other.standIn)) return null;
  if (seat.kind === "bot") return seat.bot;
  return seat.standIn ? STAND_IN : null;
}

function noteWhoMoves(table: Table): Table {
  const seat = table.seats[table.turn];
  if (seat.kind !== "human") return table;
  return changeSeat(table, table.turn, seat.standIn ? { helped: true } : { idle: false, invited: false });
}

/** Plays a move for the seat whose turn it is, whoever asks. */
export function advance(current: Table, move: Move, dealer: Dealer, now: number): Table {
  const table = noteWhoMoves(current), before = gameAt(table);
  try {
    const { record, state } = playMove(before, move, dealer).game;
    const status = state.phase === "over" ? "finished" : "playing";
    return { ...table, status, game: packTranscript(record), turn: state.turn, turnSince: now };
  } catch (error) {
    if (!(error instanceof InputError && error.code === "too_long")) throw error;
    // The move is legal, but no round can follow it. Refusing it would leave the table stuck.
    const last = before.record.rounds[MAX_ROUNDS - 1];
    const moves = [...last.moves, toWrittenMove(move, table.turn)];
    const rounds = before.record.rounds.with(-1, { ...last, moves });
    return { ...table, status: "stopped", game: packTranscript({ ...before.record, rounds }) };
  }
}

/** Throws unless the caller may move now, having seen `version`. `claimed` is the seat that their move names. */
export function checkTurn(table: Table, caller: Caller, version: number, claimed?: number): void {
  const seat = requireSeat(table, caller);
  if (version !== table.version) {
    throw new InputError("stale_version", `The table is at version ${table.version}, not ${version}.`);
  }
  requirePlaying(table);
  if (seat !== table.turn) {
    throw new InputError("not_your_turn", `It is seat ${table.turn}'s turn, and yours is seat ${seat}.`);
  }
  if (claimed !== undefined && claimed !== seat) {
    throw new InputError("not_your_turn", `The move is for seat ${claimed}, and yours is seat ${seat}.`);
  }
  if ((table.seats[seat] as HumanSeat).standIn) {
    throw new InputError("not_your_turn", "A bot is standing in for you. Take your seat back first.");
  }
}
