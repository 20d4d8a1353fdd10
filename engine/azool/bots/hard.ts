/** The hard bot. Both of its searches stay within the round, and judge what comes after by tuned weights. */
import type { Move } from "../moves.ts";
import type { State } from "../state.ts";
import { alphaBeta } from "./alpha-beta.ts";
import { monteCarlo } from "./monte-carlo.ts";
import type { Budget } from "./position.ts";
import { CROWD_WEIGHTS } from "./weights-crowd.ts";
import { DUEL_WEIGHTS } from "./weights-duel.ts";

/** `nodes` is how many positions it searched. */
export function hardSearch(state: State, budget: Budget): { readonly move: Move; readonly nodes: number } {
  return state.boards.length === 2
    ? alphaBeta(state, budget, DUEL_WEIGHTS)
    : monteCarlo(state, budget, CROWD_WEIGHTS);
}
