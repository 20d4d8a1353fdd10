/**
 * A position as a graph of regions, the patches of one color that are not yet captured.
 *
 * A region is "reached" once it is captured or borders the captured area. Picking a color reaches the neighbors of
 * every reached region of that color, so the reached set alone says how the flood goes on. Beyond it, only one fact
 * per color matters: whether the color is gone from the board.
 */
import type { Board } from "../board.ts";
import { cellsAt, type Position } from "../game.ts";

export interface Graph {
  colors: number;
  /** How many regions there are. They are numbered nearest first. */
  size: number;
  /** How many 32-bit words a set of regions takes. */
  words: number;
  /** Regions below this number border the captured area. */
  bordering: number;
  color: Uint8Array;
  /** The fewest moves that could capture each region. */
  distance: Uint16Array;
  /** The neighbors of region `r` are `neighbors[first[r]]` up to `neighbors[first[r + 1]]`. */
  first: Uint16Array;
  neighbors: Uint16Array;
  /** A bit for each color that has a region. */
  present: number;
}

/** The graph of `position`, or of the board before any move. */
export function graphOf(board: Board, position?: Position): Graph {
  const { width, colors, start } = board;
  const cells = position ? cellsAt(board, position) : board.cells;
  const area = cells.length;
  // Patch 1 is the captured area, and patch `p` becomes region `p - 2`.
  const patchOf = new Uint16Array(area);
  const queue = new Uint16Array(area);
  const linkedTo = new Uint16Array(area + 2);
  const color = new Uint8Array(area);
  const distance = new Uint16Array(area);
  const first = new Uint16Array(area + 1);
  const neighbors = new Uint16Array(4 * area);
  let patches = 0, queued = 0, links = 0, bordering = 0, present = 0;

  const fill = (seed: number): void => {
    const code = cells.charCodeAt(seed);
    patchOf[seed] = ++patches;
    let at = queued;
    queue[queued++] = seed;
    while (at < queued) {
      const cell = queue[at++];
      for (let side = 0; side < 4; side++) {
        const next = beside(cell, side, width, area);
        if (next < 0 || patchOf[next] || cells.charCodeAt(next) !== code) continue;
        patchOf[next] = patches;
        queue[queued++] = next;
      }
    }
  };

  fill(start);
  for (let at = 0; at < queued; at++) {
    const cell = queue[at], patch = patchOf[cell];
    for (let side = 0; side < 4; side++) {
      const next = beside(cell, side, width, area);
      if (next < 0) continue;
      if (!patchOf[next]) {
        fill(next);
        color[patches - 2] = cells.charCodeAt(next) - 48;
        distance[patches - 2] = patch === 1 ? 1 : distance[patch - 2] + 1;
        present |= 1 << color[patches - 2];
        if (patch === 1) bordering++;
      }
      const other = patchOf[next];
      if (patch === 1 || other === 1 || other === patch || linkedTo[other] === patch) continue;
      linkedTo[other] = patch;
      neighbors[links++] = other - 2;
    }
    first[patch - 1] = links;
  }
  const size = patches - 1;
  return { colors, size, words: (size + 31) >> 5, bordering, color, distance, first, neighbors, present };
}

/** The cell on one of the four sides of `cell`, or a negative number at the edge. */
function beside(cell: number, side: number, width: number, area: number): number {
  if (side === 0) return cell - width;
  if (side === 1) return cell + width < area ? cell + width : -1;
  if (side === 2) return cell % width > 0 ? cell - 1 : -1;
  return (cell + 1) % width > 0 ? cell + 1 : -1;
}
