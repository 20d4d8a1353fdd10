/** The search's compact forms: a wall, five pattern lines, or a pile of tiles, each in one integer. */
import type { Board } from "../state.ts";
import { BONUS, type Color, ROWS, sum, wallColumn } from "../tiles.ts";

/** Five bits for each color's count, so adding two piles pours one into the other. */
export function packTiles(tiles: readonly Color[]): number {
  return sum(tiles.map((color) => 1 << 5 * color));
}

/** Bit `5 * row + column`. */
export function packWall({ wall }: Board): number {
  return sum(wall.flat().map((filled, cell) => filled ? 1 << cell : 0));
}

/** Six bits a row: the count, and above it the color. An empty line is 0. */
export function packLines({ lines }: Board): number {
  return sum(lines.map(({ color, count }, row) => ((color ?? 0) << 3 | count) << 6 * row));
}

/** The wall's column for `5 * row + color`. */
export const COLUMN_OF = Uint8Array.from({ length: 25 }, (_, i) => wallColumn(Math.floor(i / 5), i % 5));

const COLUMN_MASKS = ROWS.map((column) => sum(ROWS.map((row) => 1 << 5 * row + column)));
const COLOR_MASKS = ROWS.map((color) => sum(ROWS.map((row) => 1 << 5 * row + wallColumn(row, color))));

/** For `5 * bits + index`, the length of the run that a tile at `index` makes with five cells' `bits`. */
const RUNS = Uint8Array.from({ length: 160 }, (_, i) => {
  const bits = Math.floor(i / 5);
  let start = i % 5, end = start;
  while (start > 0 && bits >> start - 1 & 1) start--;
  while (bits >> end + 1 & 1) end++;
  return end - start + 1;
});

/** The points for a new tile. */
export function tilePoints(wall: number, row: number, column: number): number {
  const across = RUNS[5 * (wall >> 5 * row & 31) + column];
  // The product gathers every fifth bit into five adjacent ones.
  const down = RUNS[5 * (Math.imul(wall >> column & 0x108421, 0x11111) >> 16 & 31) + row];
  return across > 1 && down > 1 ? across + down : across + down - 1;
}

export function completeRows(wall: number): number {
  let rows = 0;
  for (let row = 0; row < 5; row++) if ((wall >> 5 * row & 31) === 31) rows++;
  return rows;
}

export function wallBonus(wall: number): number {
  let bonus = BONUS.row * completeRows(wall);
  for (let i = 0; i < 5; i++) {
    if ((wall & COLUMN_MASKS[i]) === COLUMN_MASKS[i]) bonus += BONUS.column;
    if ((wall & COLOR_MASKS[i]) === COLOR_MASKS[i]) bonus += BONUS.color;
  }
  return bonus;
}
