/** The solver's front door: the best line that an effort finds from any position. */
import { InputError } from "../../errors.ts";
import type { Board } from "../board.ts";
import { cellsAt, replay } from "../game.ts";
import { beam } from "./beam.ts";
import { graphOf, trimLine } from "./graph.ts";

export const EFFORTS = ["quick", "normal", "deep", "exact"] as const;
export type Effort = typeof EFFORTS[number];

export interface Solution {
  /** The moves that remain. */
  moves: string;
  /** Whether it is proven that no line is shorter. */
  optimal: boolean;
  /** No line is shorter than this. */
  lowerBound: number;
}

export interface Progress {
  /** From 0 to 1. It never goes back. */
  fraction: number;
  /** The length of the best line so far. */
  best: number;
}

export interface SearchOptions {
  /** "normal" unless given. */
  effort?: Effort;
  /** The moves already played. */
  after?: string;
  /** A line that finishes from that position. The answer is never longer. */
  known?: string;
  /** The most positions that "exact" examines for its proof. */
  budget?: number;
  /** Asked every few milliseconds. Once it is true, the search returns the best line so far. */
  canceled?(): boolean;
}

export interface SolveOptions extends SearchOptions {
  onProgress?(progress: Progress): void;
}

const WIDTHS = { quick: [1, 12], normal: [1, 12, 100], deep: [1, 12, 100, 1000], exact: [1, 12, 100, 1000] };

/** The search behind `solve`, pausing every few milliseconds so that the caller can do other work. */
export function* search(board: Board, options: SearchOptions = {}): Generator<Progress, Solution> {
  const { effort = "normal", after = "", known, canceled } = options;
  const graph = graphOf({ ...board, cells: cellsAt(board, replay({ ...board, par: null }, after)) });
  let best = known === undefined ? undefined : trimLine(graph, known);
  if (best === null) throw new InputError("bad_line", "The known line does not finish the board.");
  const lowerBound = graph.size && graph.distance[graph.size - 1];
  passes: for (const [pass, width] of WIDTHS[effort].entries()) {
    const run = beam(graph, width);
    let step = run.next();
    for (; !step.done; step = run.next()) {
      if (best === undefined) continue;
      if (canceled?.()) break passes;
      yield { fraction: pass / WIDTHS[effort].length, best: best.length };
    }
    if (best === undefined || step.value.length < best.length) best = step.value;
  }
  return { moves: best!, optimal: best!.length === lowerBound, lowerBound };
}

/** The best line that the effort finds. The board's par is ignored. */
export function solve(board: Board, options: SolveOptions = {}): Solution {
  const run = search(board, options);
  let step = run.next();
  for (; !step.done; step = run.next()) options.onProgress?.(step.value);
  return step.value;
}
