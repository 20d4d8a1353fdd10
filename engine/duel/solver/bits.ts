/**
 * A set of cells as two 28-bit words: the light and the dark squares of a checkerboard, four to a row. A cell's
 * neighbors are all in the other word, a few shifts away.
 */
import { CELLS, WIDTH } from "../board.ts";

/** The cells for which `has` holds, as a light and a dark word. */
export function wordsOf(has: (cell: number) => boolean): [number, number] {
  const words: [number, number] = [0, 0];
  for (let cell = 0; cell < CELLS; cell++) {
    if (has(cell)) words[(cell + Math.floor(cell / WIDTH)) % 2] |= 1 << (cell >> 1);
  }
  return words;
}

/** The dark cells beside `light`, with stray bits above the board for the caller to mask. */
export function besideLight(light: number): number {
  return light | light << 4 | light >> 4 | (light & 0xe0e0e0e) >> 1 | (light & 0x0707070) << 1;
}

/** The light cells beside `dark`, likewise. */
export function besideDark(dark: number): number {
  return dark | dark << 4 | dark >> 4 | (dark & 0x0e0e0e0) >> 1 | (dark & 0x7070707) << 1;
}

/** How many cells a set has. */
export function sizeOf(light: number, dark: number): number {
  light -= light >> 1 & 0x5555555;
  dark -= dark >> 1 & 0x5555555;
  const nibbles = (light & 0x3333333) + (light >> 2 & 0x3333333) + (dark & 0x3333333) +
    (dark >> 2 & 0x3333333);
  return Math.imul((nibbles & 0xf0f0f0f) + (nibbles >> 4 & 0xf0f0f0f), 0x1010101) >> 24;
}
