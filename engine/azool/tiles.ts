/** Azool's tiles and the fixed shape of a player's board. */

/** An index into `TILE_NAMES`. */
export type Color = number;

export const TILE_NAMES = ["red", "blue", "green", "yellow", "black"] as const;
export type ColorName = typeof TILE_NAMES[number];

/** For each tile color, its index in the palette that the games share (engine/colors.ts). */
export const TILE_PALETTE = [1, 3, 2, 4, 0] as const;

export const COLORS: readonly Color[] = [0, 1, 2, 3, 4];
export const ROWS: readonly number[] = [0, 1, 2, 3, 4];
export const TILES_PER_COLOR = 20;
export const FACTORY_SIZE = 4;

/** The points lost for each floor space. */
export const FLOOR_COSTS: readonly number[] = [1, 1, 2, 2, 2, 3, 3];
export const BONUS = { row: 2, column: 7, color: 10 } as const;

export function wallColumn(row: number, color: Color): number {
  return (row + 5 - color) % 5;
}

export function wallColor(row: number, column: number): Color {
  return (row + 5 - column) % 5;
}

/** The points lost for a floor with this many pieces on it. */
export function floorCost(pieces: number): number {
  return sum(FLOOR_COSTS.slice(0, pieces));
}

export function countOf(tiles: readonly unknown[], color: Color): number {
  return tiles.filter((tile) => tile === color).length;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}
