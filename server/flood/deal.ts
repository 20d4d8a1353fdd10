import { redirect } from "../http/responses.ts";
import dealJob from "../jobs/deal.ts";
import dealPuzzleJob from "../jobs/deal-puzzle.ts";
import type { RequestState } from "../http/state.ts";

/** Redirects to a new board of `level` that can be won with moves to spare. */
export async function redirectToNewBoard(state: RequestState, level: number): Promise<Response> {
  state.limitCostlyRead();
  return redirect(await state.pool.run(dealJob, level, "quick"));
}

export async function redirectToNewPuzzle(state: RequestState, grade: number): Promise<Response> {
  state.limitCostlyRead();
  return redirect(await state.pool.run(dealPuzzleJob, grade, "quick"));
}
