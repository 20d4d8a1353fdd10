/** Boards together with their par, which for a puzzle takes a search. */
import { latestDate } from "../../engine/flood/daily.ts";
import { dayOfBoard } from "../../engine/today/puzzle.ts";
import type { RequestState } from "../http/state.ts";
import { dayPuzzleJob, parJob } from "./jobs.ts";
import { findBoard, type FoundBoard } from "./boards.ts";

/** As `findBoard`, but a puzzle has its par. The search for one that is not remembered is charged to the caller. */
export async function findPlayable(state: RequestState, path: string): Promise<FoundBoard> {
  const found = findBoard(path);
  if (found.id.kind !== "puzzle") return found;
  const par = await state.share.runCached(parJob, found.board, "quick", found.path);
  return { ...found, board: { ...found.board, par } };
}

/** Whether `path` is the board or the puzzle of a day that has come. */
export async function belongsToDay(state: RequestState, path: string): Promise<boolean> {
  const date = dayOfBoard(path);
  if (!date || date > latestDate(Date.now())) return false;
  return path.startsWith("/daily/") || await state.share.runCached(dayPuzzleJob, path, "quick", path) === 1;
}
