import { redirect } from "../http/responses.ts";
import { dealJob, dealPuzzleJob } from "./jobs.ts";
import type { RequestState } from "../http/state.ts";

/** Redirects to a new board of `level` that can be won with moves to spare. */
export async function redirectToNewBoard(state: RequestState, level: number): Promise<Response> {
  return redirect(await state.share.run(dealJob, level, "quick"));
}

export async function redirectToNewPuzzle(state: RequestState, grade: number): Promise<Response> {
  return redirect(await state.share.run(dealPuzzleJob, grade, "quick"));
}
