/** All that online tables know of a game. To add one, write its `Rules` and list them in games.ts. */
import type { Absence } from "./absences.ts";

/** Who played a game. By seat, `names` has whoever began it. */
export interface Credits {
  readonly names: readonly string[];
  readonly absences?: readonly Absence[];
}

/** A game as a table keeps it. Only its rules can read `game`, which every player and spectator is sent. */
export interface Progress {
  readonly game: string;
  readonly turn: number;
  /** A game that is "stopped" can go no further, and has no result. */
  readonly status: "playing" | "finished" | "stopped";
}

export interface Rules<Move = unknown, Outcome = unknown> {
  /** What each bot is called on screen, by its name in the API. */
  readonly bots: Readonly<Record<string, string>>;
  /** The bot that plays for someone who is away or has left. */
  readonly standIn: string;
  /** Whether a rematch moves everyone on by one seat, for a game in which the seat decides who starts. */
  readonly rotatesSeats: boolean;

  /** Throws an `InputError` if the game is not for that many. */
  checkPlayers(players: number): void;
  start(players: number): Progress;
  /** Reads a move from a request's JSON. Throws an `InputError` if it is not one. */
  parseMove(json: unknown): Move;
  /** Plays for the seat whose turn it is. Throws an `InputError` if the move is illegal. */
  play(game: string, move: Move): Progress;
  /** It runs in a worker, and may block for about 100 ms. */
  botMove(game: string, bot: string): Move;
  moveCount(game: string): number;

  /** The game's own fields of the API's state. `toMove` says whether it is the caller's turn. */
  describe(game: string, credits: Credits, toMove: boolean): object;
  /** The game's own fields of its entry in the record of the player at `seat`. Unfinished, it is a loss. */
  outcome(game: string, seat: number): Outcome;
}
