/** The hard bot. Both of its searches stay within the round, and judge what comes after by tuned weights. */
import type { Move } from "../moves.ts";
import type { State } from "../state.ts";
import { alphaBeta } from "./alpha-beta.ts";
import type { Weights } from "./judge.ts";
import { monteCarlo } from "./monte-carlo.ts";
import { type Budget, Position } from "./position.ts";
import { CROWD_WEIGHTS } from "./weights-crowd.ts";
import { DUEL_WEIGHTS } from "./weights-duel.ts";

export function weightsFor(state: State): Weights {
  return state.boards.length === 2 ? DUEL_WEIGHTS : CROWD_WEIGHTS;
}

/** About 100 ms of search. Counting positions makes the bot as strong on a phone or a busy server as anywhere. */
export function usualNodes(state: State): number {
  return state.boards.length === 2 ? 400_000 : 800_000;
}

/** `nodes` is how many positions it searched. */
export function hardSearch(state: State, budget: Budget): { readonly move: Move; readonly nodes: number } {
  const search = state.boards.length === 2 ? alphaBeta : monteCarlo;
  return search(state, budget, weightsFor(state));
}

/** The move that is best for the seat's own board, with no thought of what it leaves for the others. */
export function plannerMove(state: State): Move {
  const position = new Position(state, weightsFor(state), { ms: 0, nodes: 0 });
  return position.unpack(position.rankedMoves()[0]);
}
