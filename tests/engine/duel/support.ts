import { CELLS, seededCells } from "../../../engine/duel/board.ts";
import {
  isOver,
  legalMoves,
  marginOf,
  play,
  type Position,
  startPosition,
} from "../../../engine/duel/game.ts";
import { seededRandom } from "../../../engine/random.ts";
import { readText } from "../../../tasks/files.ts";

export const REFERENCES = readText("tests/fixtures/duel/margins.tsv").trim().split("\n").map((line) => {
  const [cells, margin] = line.split("\t");
  return { cells, margin: Number(margin) };
});

/** A game of random moves that stops once at most `free` cells are left. It starts again if empty moves end it. */
export function latePosition(seed: number, free: number): Position {
  const random = seededRandom(`late-${seed}`), start = startPosition(seededCells(`late-${seed}`));
  let position = start;
  while (CELLS - position.scores[0] - position.scores[1] > free) {
    position = isOver(position) ? start : play(position, legalMoves(position)[random(4)]);
  }
  return position;
}

/** The margin with perfect play, by the rules alone and with no pruning. */
export function minimax(position: Position, known = new Map<string, number>()): number {
  if (isOver(position)) return marginOf(position);
  const key = [position.owners, position.colors, position.turn, position.emptyMoves].join();
  if (!known.has(key)) {
    const margins = legalMoves(position).map((color) => minimax(play(position, color), known));
    known.set(key, position.turn === 0 ? Math.max(...margins) : Math.min(...margins));
  }
  return known.get(key)!;
}
