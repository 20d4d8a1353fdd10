/** What the browser and the server say to each other about a finished flood game. */
import type { AttemptView, Rated } from "./attempt.ts";
import type { Outcome } from "./game.ts";
import type { Solved } from "./puzzles.ts";

/** The body of `POST /api/results`. */
export interface GameReport {
  /** The board's path. */
  board: string;
  moves: string;
  /** A hint, the solution, the review or a replay was seen on this board before the game ended. */
  assisted?: boolean;
  /** Undos and restarts on this board. */
  undos?: number;
  /** When the game ended, in milliseconds since 1970 or as an ISO 8601 time. */
  playedAt?: number | string;
  /** When the first move on this board was made, in the same form. It decides the day of a streak. */
  startedAt?: number | string;
}

/** A player's first game on a day's board. */
export interface DailyGame extends Rated {
  /** A restored game is in the histogram if it was first played on this site, which its file cannot prove. */
  histogram: "in" | "out" | "restored";
}

/** A day's board across all players, and this player's run of days. */
export interface DailyStanding {
  streak: number;
  /** How many first, unaided games took each number of moves. */
  histogram: Record<number, number>;
  /** Whether this game is in the histogram. */
  counted: boolean;
  /** Missing until the player has finished the board. */
  first?: DailyGame;
}

/** The player's unassisted wins on a level, or with one set of settings. */
export interface TallyView {
  wins: number;
  average: number;
  best: number;
}

/** The answer to `GET /api/attempts/PATH`: what the record says of a board. */
export interface BoardRecord {
  attempt: AttemptView;
  /** Null before the first unassisted win. */
  record: TallyView | null;
  daily?: DailyStanding;
  /** Asked with `?moves=`: whether the record has that game as assisted. */
  assisted?: boolean;
}

/** The answer to `POST /api/results`. What it says of the board includes this game. */
export interface GameReceipt extends BoardRecord {
  outcome: Outcome;
  moves: number;
  /** The player's level: the lowest not yet won, or the last once all are. */
  level: number;
  /** Whether every level is won. */
  finished: boolean;
  /** The path of the way on. */
  next: string;
  target: number;
  /** 0 for a lost or assisted game. */
  stars: number;
  /** As the record has it, which may know of help that the report did not. */
  assisted: boolean;
  /** These very moves were in the record from an earlier game, whose stars stand. */
  known: boolean;
  /** After a puzzle: the player's grade, and the wins behind it. */
  puzzles?: { grade: number; solved: Solved };
}
