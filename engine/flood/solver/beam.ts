/**
 * One pass of beam search, a layer of positions per move. A pass that never has to leave a position out for lack of
 * room has searched everything, so the same code finds lines and proves them shortest.
 */
import type { Graph } from "./graph.ts";
import { LANES, type Lanes } from "./lanes.ts";
import { Layer } from "./layer.ts";

export interface Pass {
  /** The shortest line found below the ceiling, if any. */
  line: string | null;
  /** No line is shorter than this. */
  lowerBound: number;
}

/** Where a pass stands when it pauses. */
export interface Pause {
  /** The moves done so far. */
  depth: number;
  /** How many positions they led to. */
  positions: number;
}

/** Positions times regions between two pauses: about 2 ms. */
const WORK_PER_PAUSE = 1_000_000;
/** What one pass may allocate, in bytes. Earlier passes and the runtime need room too. */
const MEMORY = 120e6;

/** The widest beam that fits in memory, for lines of up to `depth` moves. */
export function widestBeam({ colors, words }: Graph, depth: number): number {
  const row = 4 * (words + 1);
  return Math.floor(MEMORY / (colors * (row + 30) + row + 4 * depth));
}

/** Looks for a line shorter than `ceiling`, keeping `width` positions a move. */
export function* beam(lanes: Lanes, width: number, ceiling: number): Generator<Pause, Pass> {
  const layer = new Layer(lanes, width);
  const batch = Math.ceil(WORK_PER_PAUSE / lanes.graph.size / LANES) * LANES;
  /** For each move, the origin of each position that was kept. */
  const trail: Int32Array[] = [];
  let lowerBound = ceiling, sincePause = 0;
  const isPauseDue = (positions: number): boolean => {
    sincePause += positions;
    if (sincePause < batch) return false;
    sincePause = 0;
    return true;
  };

  for (let depth = 1; layer.parentCount > 0; depth++) {
    const pause = { depth: depth - 1, positions: layer.parentCount };
    layer.begin();
    for (let from = 0; from < layer.parentCount; from += LANES) {
      const finisher = layer.expand(from);
      if (finisher >= 0) return { line: lineTo(finisher, trail), lowerBound: Math.min(lowerBound, depth) };
      if (isPauseDue(LANES)) yield pause;
    }
    for (let from = 0; from < layer.childCount; from += LANES) {
      layer.rate(from, ceiling - depth);
      if (isPauseDue(LANES)) yield pause;
    }
    layer.sort();
    for (let from = 0; from < layer.viableCount; from += LANES) {
      lowerBound = Math.min(lowerBound, depth + layer.select(from));
      if (isPauseDue(LANES)) yield pause;
    }
    trail.push(layer.promote());
  }
  return { line: null, lowerBound };
}

/** An origin is a parent's index times 16, plus the color played. */
function lineTo(origin: number, trail: Int32Array[]): string {
  let line = String(origin & 15);
  for (let depth = trail.length - 1; depth >= 0; depth--) {
    origin = trail[depth][origin >> 4];
    line = (origin & 15) + line;
  }
  return line;
}
