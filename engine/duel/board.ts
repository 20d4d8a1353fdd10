/** Duel's board, which is a string with a digit for each cell, row by row from the top. */
import { InputError, quote } from "../errors.ts";
import { parseSeed, seededRandom } from "../random.ts";

export const WIDTH = 8;
export const HEIGHT = 7;
export const CELLS = WIDTH * HEIGHT;
export const COLORS = 6;

/** The cell that each seat starts with: bottom left and top right. */
export const STARTS = [CELLS - WIDTH, WIDTH - 1] as const;

const NEIGHBORS = Array.from({ length: CELLS }, (_, cell) => {
  const neighbors: number[] = [], column = cell % WIDTH;
  if (cell >= WIDTH) neighbors.push(cell - WIDTH);
  if (column > 0) neighbors.push(cell - 1);
  if (column < WIDTH - 1) neighbors.push(cell + 1);
  if (cell + WIDTH < CELLS) neighbors.push(cell + WIDTH);
  return neighbors;
});

export function neighborsOf(cell: number): readonly number[] {
  return NEIGHBORS[cell];
}

/** The board that `seed` gives, forever: links and the stock of fair seeds depend on it. */
export function seededCells(seed: string): string {
  const random = seededRandom(`/duel/${parseSeed(seed)}`), cells: number[] = [];
  while (cells.length < CELLS) {
    const cell = cells.length, color = random(COLORS);
    const others = cell === STARTS[0] ? [...neighborsOf(cell), STARTS[1]] : neighborsOf(cell);
    if (others.every((other) => cells[other] !== color)) cells.push(color);
  }
  return cells.join("");
}

function refuse(message: string): never {
  throw new InputError("bad_cells", message);
}

function placeOf(cell: number): string {
  return `Row ${Math.floor(cell / WIDTH) + 1}, column ${cell % WIDTH + 1}`;
}

/** Returns `cells` if they are a legal board, and otherwise throws an `InputError`. */
export function checkCells(cells: string): string {
  const digits = [...cells];
  if (digits.length !== CELLS) refuse(`A board has ${CELLS} cells, not ${digits.length}.`);
  digits.forEach((digit, cell) => {
    if (!/[0-5]/.test(digit)) refuse(`${placeOf(cell)} is ${quote(digit)}, but the colors are 0 to 5.`);
    if (neighborsOf(cell).some((other) => other < cell && digits[other] === digit)) {
      refuse(`${placeOf(cell)} has the color of a cell beside it.`);
    }
  });
  if (cells[STARTS[0]] === cells[STARTS[1]]) refuse("The two starting cells have the same color.");
  return cells;
}
