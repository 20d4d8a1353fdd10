/** A finished flood game, as a record stores it. */
import { starsFor } from "../../engine/flood/ladder.ts";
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
}

export const identityOf = ({ board, moves }: FloodGame): string => `${board} ${moves}`;

export function starsOf(game: FloodGame): number {
  return game.won && !game.assisted ? starsFor(game.moves.length, game.target) : 0;
}
