/**
 * The reference players, by which difficulty is measured. Look-ahead `d` tries every sequence of `d` capturing moves,
 * and plays the first move of the one that finishes soonest or else holds the most cells. A tie goes to the lowest
 * color. Greedy is look-ahead 1.
 */
import type { Board } from "./board.ts";
import { colorAt } from "./game.ts";

/** A set of cells, with a word for each row and a bit for each column, and an empty row above and below. */
type Rows = Int32Array;

const WIDEST = 32;

function countBits(word: number): number {
  let bits = 0;
  for (; word; word &= word - 1) bits++;
  return bits;
}

/** Adds to `held` every one of `cells` that is joined to it. Returns how many that was. */
function spread(held: Rows, cells: Rows): number {
  let gained = 0;
  for (let y = 1; y < held.length - 1;) {
    const touched = held[y - 1] | held[y + 1] | held[y] << 1 | held[y] >>> 1;
    const taken = touched & cells[y] & ~held[y];
    held[y] |= taken;
    gained += countBits(taken);
    // What was taken may lead on along its row, or back up.
    y = taken ? Math.max(1, y - 1) : y + 1;
  }
  return gained;
}

/** The moves by which look-ahead `depth` finishes `board`, whatever its par. The board is at most 32 cells wide. */
export function lookAheadLine(board: Board, depth: number): string {
  const { width, height, colors, start, cells } = board;
  if (width > WIDEST) throw new RangeError(`Look-ahead plays boards up to ${WIDEST} wide, not ${width}.`);
  const newRows = (): Rows => new Int32Array(height + 2);
  const add = (rows: Rows, cell: number): void =>
    void (rows[1 + Math.floor(cell / width)] |= 1 << cell % width);
  const cellsOf = Array.from({ length: colors }, newRows);
  for (let cell = 0; cell < cells.length; cell++) add(cellsOf[colorAt(board, cell)], cell);
  const scratch = Array.from({ length: depth }, newRows);

  /** The best first color of `ahead` moves, and its worth: the cells held, plus the moves to spare on a finish. */
  function choose(held: Rows, size: number, ahead: number): { color: number; worth: number } {
    const best = { color: 0, worth: 0 }, next = scratch[ahead - 1];
    for (let color = 0; color < colors; color++) {
      next.set(held);
      let worth = size + spread(next, cellsOf[color]);
      if (worth === size) continue;
      if (worth === cells.length) worth += ahead - 1;
      else if (ahead > 1) worth = choose(next, worth, ahead - 1).worth;
      if (worth <= best.worth) continue;
      best.color = color;
      best.worth = worth;
    }
    return best;
  }

  const held = newRows();
  add(held, start);
  let size = 1 + spread(held, cellsOf[colorAt(board, start)]), line = "";
  while (size < cells.length) {
    const { color } = choose(held, size, depth);
    size += spread(held, cellsOf[color]);
    line += color;
  }
  return line;
}
