/** The count that earns three stars. */
import type { Board } from "../board.ts";
import { solve } from "./solve.ts";

/** Goes up whenever a change to the search changes any board's target. */
export const TARGET_VERSION = 1;

/** The normal effort's count. The search uses integers only, so browser and server agree. */
export function targetOf(board: Board): number {
  return solve(board, { effort: "normal" }).moves.length;
}
