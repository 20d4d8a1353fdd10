/** How hard to search: ever wider passes of the beam, each looking only for a line shorter than the best so far. */
import { beam, type Pass, type Pause, widestBeam } from "./beam.ts";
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
/** How many times wider than a middle pass the widest may grow before that one has its turn. */
const LEAD = 16;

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

/** A pass that can be set aside and taken up again. */
interface Run {
  steps: Generator<Pause, Pass>;
  ceiling: number;
  pause?: Pause;
}

/**
 * Improves on `solution` by a pass of each width, until it is proven.
 *
 * The line of the narrow passes is most often the best, and then only the widest has anything to add: the proof. So
 * it goes ahead of the middle passes. It stands aside for each once it has grown so much wider that the other costs
 * little beside it, and starts over only if that one finds a shorter line.
 */
export function* runPasses(
  graph: Graph,
  solution: Solution,
  widths: number[],
  { canceled, within }: PassOptions = {},
): Generator<Progress, Solution> {
  let { moves, lowerBound } = solution;
  let lanes: Lanes | undefined, ahead: Run | undefined, done = 0, fraction = 0;
  const total = widths.reduce((sum, width) => sum + width, 0), widest = Math.max(...widths);
  const waiting = [...widths];
  while (waiting.length > 0) {
    const ceiling = Math.min(moves.length, (within ?? Infinity) + 1);
    if (lowerBound >= ceiling || moves.length <= (within ?? 0) || canceled?.()) break;
    lanes ??= new Lanes(graph);
    if (ahead?.ceiling !== ceiling) ahead = { steps: beam(lanes, widest, ceiling), ceiling };
    const [width] = waiting, isLast = waiting.length === 1;
    const patience = isLast ? Infinity : Math.min(LEAD * width, widest);
    const goesAhead = isLast || width > NORMAL_WIDTH.most && (ahead.pause?.positions ?? 0) < patience;
    const run: Run = goesAhead ? ahead : { steps: beam(lanes, width, ceiling), ceiling };
    let step = run.steps.next();
    for (; !step.done; step = run.steps.next()) {
      run.pause = step.value;
      fraction = Math.max(fraction, (done + width * run.pause.depth / ceiling) / total);
      yield { fraction, best: moves.length };
      if (canceled?.()) return solutionOf(moves, lowerBound);
      if (goesAhead && run.pause.positions >= patience) break;
    }
    if (!step.done) continue;
    moves = step.value.line ?? moves;
    lowerBound = Math.max(lowerBound, step.value.lowerBound);
    waiting.splice(0, goesAhead ? waiting.length : 1).forEach((width) => done += width);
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
