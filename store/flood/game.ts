/** A finished flood game, as a record stores it. */
import { type Play, rate } from "../../engine/flood/attempt.ts";
import type { Finished } from "../record/kind.ts";

export interface FloodGame extends Finished {
  kind: "flood";
  /** The board's canonical path. */
  board: string;
  moves: string;
  target: number;
  targetVersion: number;
  assisted: boolean;
  undos: number;
  /** A daily board, won unassisted on its day. */
  streak: boolean;
  /** Days just before this one that the streak skips, since the player lost them by moving east. */
  skipped?: number;
  /** Where a day of the streak was spent, if its win arrived on that day. */
  zone?: string;
  /** By the server's clock. A game of an earlier release has none until upgrade.ts gives it one. */
  arrivedAt?: number;
  /** It is in its day's histogram. */
  counted?: boolean;
}

export const identityOf = ({ board, moves }: Pick<FloodGame, "board" | "moves">): string =>
  `${board} ${moves}`;

export function playOf(game: FloodGame): Play {
  const { moves, won, target, assisted, undos, arrivedAt = game.playedAt, counted = false } = game;
  return { moves: moves.length, won, target, assisted, undos, arrivedAt, counted };
}

export const starsOf = (game: FloodGame): number => rate(playOf(game)).stars;
