/** How hard to search: ever wider passes of the beam, each looking only for a line shorter than the best so far. */
import { beam, widestBeam } from "./beam.ts";
import { countBits } from "./bits.ts";
import type { Graph } from "./graph.ts";
import { Lanes } from "./lanes.ts";
import { greedyLine } from "./line.ts";

export interface Solution {
  /** The moves that remain. */
  moves: string;
  /** Whether it is proven that no line is shorter. */
  optimal: boolean;
  /** No line is shorter than this. */
  lowerBound: number;
}

export interface Progress {
  /** From 0 to 1. It never goes back, and a search that finds a proof ends early. */
  fraction: number;
  /** The length of the best line so far. */
  best: number;
}

export interface PassOptions {
  /** Asked every few milliseconds. Once it is true, the search returns the best line so far. */
  canceled?(): boolean;
  /** Settles only whether a line of at most this many moves exists, which is much cheaper than finding the best. */
  within?: number;
}

const QUICK_WIDTH = 8;
const NORMAL_WIDTH = { least: 24, most: 64 };
const NORMAL_WORK = 4e6;
/** Each further pass is this much wider, so that the earlier ones cost little beside the last. */
const GROWTH = 8;

export function solutionOf(moves: string, lowerBound: number): Solution {
  return { moves, optimal: moves.length === lowerBound, lowerBound };
}

/** The greedy line, and the bound that needs no search: a move for each color, and for each step to the far side. */
export function firstSolution(graph: Graph): Solution {
  const farthest = graph.size > 0 ? graph.distance[graph.size - 1] : 0;
  return solutionOf(greedyLine(graph), Math.max(farthest, countBits(graph.present)));
}

/**
 * The most work in a pass of width 1, given a line of `depth` moves. Work is positions examined times regions, which
 * tracks time well on any size of board: a billion is a second or so.
 */
export function workPerWidth({ size, colors }: Graph, depth: number): number {
  return size * colors * depth;
}

/**
 * The widths of the passes for an amount of work. They always begin with the quick pass and then the normal one,
 * so more effort never gives a longer line.
 */
export function widthsFor(graph: Graph, depth: number, work: number | "quick" | "normal"): number[] {
  if (work === "quick") return [QUICK_WIDTH];
  const unit = workPerWidth(graph, depth);
  const normal = Math.max(NORMAL_WIDTH.least, Math.min(NORMAL_WIDTH.most, Math.floor(NORMAL_WORK / unit)));
  const wider: number[] = [];
  if (work !== "normal") {
    let width = Math.min(Math.floor(work / unit), widestBeam(graph, depth));
    for (; width >= 2 * normal; width = Math.floor(width / GROWTH)) wider.unshift(width);
  }
  return [QUICK_WIDTH, normal, ...wider];
}

/** Improves on `solution` by a pass of each width, until it is proven. */
export function* runPasses(
  graph: Graph,
  solution: Solution,
  widths: number[],
  { canceled, within }: PassOptions = {},
): Generator<Progress, Solution> {
  let { moves, lowerBound } = solution;
  let lanes: Lanes | undefined, done = 0;
  const total = widths.reduce((sum, width) => sum + width, 0);
  for (const width of widths) {
    const ceiling = Math.min(moves.length, (within ?? Infinity) + 1);
    if (lowerBound >= ceiling || moves.length <= (within ?? 0) || canceled?.()) break;
    const pass = beam(lanes ??= new Lanes(graph), width, ceiling);
    let step = pass.next();
    for (; !step.done; step = pass.next()) {
      yield { fraction: (done + width * step.value / ceiling) / total, best: moves.length };
      if (canceled?.()) return solutionOf(moves, lowerBound);
    }
    moves = step.value.line ?? moves;
    lowerBound = Math.max(lowerBound, step.value.lowerBound);
    done += width;
    yield { fraction: done / total, best: moves.length };
  }
  return solutionOf(moves, lowerBound);
}

/** Runs a search to its end. */
export function finish<Step, Result>(search: Generator<Step, Result>, onStep?: (step: Step) => void): Result {
  let step = search.next();
  for (; !step.done; step = search.next()) onStep?.(step.value);
  return step.value;
}
