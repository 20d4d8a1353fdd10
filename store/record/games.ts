/** The finished games that a record holds, and the sums kept over them. */
import type { BotTallies } from "../../engine/azool/bots/standing.ts";
import { starsFor } from "../../engine/flood/ladder.ts";
import type { Solved } from "../../engine/flood/puzzles.ts";
import { hash } from "../hash.ts";

export interface FloodGame {
  kind: "flood";
  /** The board's canonical path. */
  board: string;
  moves: string;
  won: boolean;
  target: number;
  targetVersion: number;
  assisted: boolean;
  undos: number;
  playedAt: number;
  /** A daily board, won unassisted on its day. */
  streak: boolean;
  /** Days just before this one that the streak skips, since the player lost them by moving east. */
  skipped?: number;
}

export interface AzoolGame {
  kind: "azool";
  /** The game record as `packTranscript` writes it, which always fits a value in KV. */
  rounds: string;
  names?: readonly string[];
  /** "human" or a bot's name, for each seat. */
  seats: readonly string[];
  /** The player's seat. */
  seat: number;
  scores: readonly number[];
  won: boolean;
  /** At an online table: the seats for which a stand-in made moves. */
  helped?: readonly number[];
  /** The seats whose players left it. If the player's is one, the game stops where they did. */
  resigned?: readonly number[];
  playedAt: number;
}

export type RecordedGame = FloodGame | AzoolGame;

/** The same play always has the same ID, which is what makes recording it twice harmless. */
export function gameId(game: RecordedGame): string {
  return hash(game.kind === "flood" ? `${game.board} ${game.moves}` : `${game.seat} ${game.rounds}`);
}

export function starsOf(game: FloodGame): number {
  return game.won && !game.assisted ? starsFor(game.moves.length, game.target) : 0;
}

/** The sums over the flood games on one level, or with one set of settings. */
export interface Tally {
  played: number;
  wins: number;
  /** The moves of all the wins together. */
  moves: number;
  /** The fewest moves of any win. */
  best: number | null;
  /** The most stars of any win. */
  stars: number;
}

export function newTally(): Tally {
  return { played: 0, wins: 0, moves: 0, best: null, stars: 0 };
}

export interface Totals {
  /** Flood games. */
  played: number;
  wins: number;
  levels: Record<number, Tally>;
  /** Absent until a puzzle is won unassisted. */
  solved?: Solved;
  /** `points` is the sum of the player's final scores, and `best` the highest. */
  azool: { played: number; wins: number; points: number; best: number };
  /** Missing from older totals until `readBotTallies` has counted their games. */
  bots?: BotTallies;
}

export function newTotals(): Totals {
  return { played: 0, wins: 0, levels: {}, azool: { played: 0, wins: 0, points: 0, best: 0 } };
}

/** The flood wins of one UTC day. `over` is the sum of their moves over target. */
export interface Trend {
  wins: number;
  over: number;
}
