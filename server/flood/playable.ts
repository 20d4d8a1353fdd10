/** Boards together with their par, which for a puzzle takes a search. */
import type { RequestState } from "../http/state.ts";
import { parJob } from "./jobs.ts";
import { findBoard, type FoundBoard } from "./boards.ts";

/** As `findBoard`, but a puzzle has its par. The search for one that is not remembered is charged to the caller. */
export async function findPlayable(state: RequestState, path: string): Promise<FoundBoard> {
  const found = findBoard(path);
  if (found.id.kind !== "puzzle") return found;
  const par = await state.share.runCached(parJob, found.board, "quick", found.path);
  return { ...found, board: { ...found.board, par } };
}
