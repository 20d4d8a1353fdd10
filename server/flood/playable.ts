/** Boards together with their par, which for a puzzle takes a search. */
import type { RequestState } from "../http/state.ts";
import { parJob } from "./jobs.ts";
import { findBoard, type FoundBoard } from "./boards.ts";

const PARS_KEPT = 10_000;

/** The latest puzzles' pars by path. A game without JavaScript asks for its board at every move. */
const pars = new Map<string, number>();

async function findPar(state: RequestState, { path, board }: FoundBoard): Promise<number> {
  let par = pars.get(path);
  if (par === undefined) {
    pars.set(path, par = await state.share.run(parJob, board, "quick"));
    if (pars.size > PARS_KEPT) pars.delete(pars.keys().next().value!);
  }
  return par;
}

/** As `findBoard`, but a puzzle has its par. The search for one that is not remembered is charged to the caller. */
export async function findPlayable(state: RequestState, path: string): Promise<FoundBoard> {
  const found = findBoard(path);
  if (found.id.kind !== "puzzle") return found;
  return { ...found, board: { ...found.board, par: await findPar(state, found) } };
}
