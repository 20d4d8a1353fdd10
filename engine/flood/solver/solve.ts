/** The solver's front door: the best line that an effort finds from any position. */
import { InputError, quote } from "../../errors.ts";
import type { Board } from "../board.ts";
import { replay } from "../game.ts";
import { graphOf } from "./graph.ts";
import { trimLine } from "./line.ts";
import {
  finish,
  firstSolution,
  type Progress,
  runPasses,
  type Solution,
  solutionOf,
  widthsFor,
} from "./passes.ts";

export type { Progress, Solution };

export const EFFORTS = ["quick", "normal", "deep", "exact"] as const;
export type Effort = typeof EFFORTS[number];

export interface SearchOptions {
  /** "normal" unless given. */
  effort?: Effort;
  /** The moves already played. */
  after?: string;
  /** A line that finishes from that position. The answer is never longer. */
  known?: string;
  /** Replaces the work that "deep" or "exact" may do. A billion is a second or so. */
  budget?: number;
  /** Asked every few milliseconds. Once it is true, the search returns the best line so far. */
  canceled?(): boolean;
}

export interface SolveOptions extends SearchOptions {
  onProgress?(progress: Progress): void;
}

const BUDGETS = { deep: 1e9, exact: 3e10 };

/** The search behind `solve`, pausing every few milliseconds so that the caller can do other work. */
export function* search(board: Board, options: SearchOptions = {}): Generator<Progress, Solution> {
  const { effort = "normal", after, known, budget, canceled } = options;
  if (!EFFORTS.includes(effort)) {
    throw new InputError(
      "bad_effort",
      `The effort is one of ${EFFORTS.join(", ")}, not ${quote(String(effort))}.`,
    );
  }
  const graph = graphOf(board, after ? replay({ ...board, par: null }, after) : undefined);
  let solution = firstSolution(graph);
  const work = effort === "quick" || effort === "normal" ? effort : budget ?? BUDGETS[effort];
  const widths = widthsFor(graph, solution.moves.length, work);
  if (known !== undefined) {
    const line = trimLine(graph, known);
    if (line === null) {
      throw new InputError("bad_line", `The line ${quote(known)} does not finish the board.`);
    }
    if (line.length <= solution.moves.length) solution = solutionOf(line, solution.lowerBound);
  }
  return yield* runPasses(graph, solution, widths, { canceled });
}

/** The best line that the effort finds. The board's par is ignored. */
export function solve(board: Board, options: SolveOptions = {}): Solution {
  return finish(search(board, options), options.onProgress);
}
