/** Single lines of play on a graph: the greedy one, and the useful part of a given one. */
import type { Graph } from "./graph.ts";

/** A game in progress. Each color's bordering regions form a linked list, which ends at -1. */
class Flood {
  readonly reached: Uint8Array;
  readonly head: number[];
  readonly next: Int16Array;
  /** For each color, how many of its regions are not yet reached. */
  readonly hidden: number[];
  /** How many regions are not yet captured. */
  left: number;

  constructor(readonly graph: Graph) {
    this.reached = new Uint8Array(graph.size);
    this.head = new Array(graph.colors).fill(-1);
    this.next = new Int16Array(graph.size);
    this.hidden = new Array(graph.colors).fill(0);
    this.left = graph.size;
    for (let region = 0; region < graph.size; region++) this.hidden[graph.color[region]]++;
    for (let region = 0; region < graph.bordering; region++) this.reach(region);
  }

  reach(region: number): void {
    const color = this.graph.color[region];
    this.reached[region] = 1;
    this.hidden[color]--;
    this.next[region] = this.head[color];
    this.head[color] = region;
  }

  play(color: number): void {
    const { first, neighbors } = this.graph;
    for (let region = this.head[color]; region >= 0; region = this.next[region]) {
      this.left--;
      for (let link = first[region]; link < first[region + 1]; link++) {
        if (!this.reached[neighbors[link]]) this.reach(neighbors[link]);
      }
    }
    this.head[color] = -1;
  }

  /** The summed distances of what `color` would reach. A region counts once for each way to it. */
  promise(color: number): number {
    const { first, neighbors, distance } = this.graph;
    let sum = 0;
    for (let region = this.head[color]; region >= 0; region = this.next[region]) {
      for (let link = first[region]; link < first[region + 1]; link++) {
        sum += (1 - this.reached[neighbors[link]]) * distance[neighbors[link]];
      }
    }
    return sum;
  }
}

/** A fair line at almost no cost: clear a color when possible, and otherwise head for the far side. */
export function greedyLine(graph: Graph): string {
  const flood = new Flood(graph);
  let line = "";
  while (flood.left > 0) {
    let best = 0, most = -1;
    for (let color = 0; color < graph.colors; color++) {
      if (flood.head[color] < 0) continue;
      if (flood.hidden[color] === 0) {
        best = color;
        break;
      }
      const promise = flood.promise(color);
      if (promise <= most) continue;
      best = color;
      most = promise;
    }
    flood.play(best);
    line += best;
  }
  return line;
}

/** `line` without the moves that capture nothing, or null if it does not finish the board. */
export function trimLine(graph: Graph, line: string): string | null {
  const flood = new Flood(graph);
  let trimmed = "";
  for (const move of line) {
    const color = move.charCodeAt(0) - 48;
    if (color < 0 || color >= graph.colors) return null;
    if (flood.head[color] < 0) continue;
    flood.play(color);
    trimmed += move;
  }
  return flood.left === 0 ? trimmed : null;
}
