/** Places and SVG paths on a board, in units of one cell. A few long paths cost far less than an element for each cell. */
import type { Shape } from "../../../engine/flood/board.ts";

/** A board's cells as numbers. */
export function colorsOf(cells: string): Uint8Array {
  return new Uint8Array(cells.length).map((_, cell) => Number(cells[cell]));
}

/**
 * The cells whose value is `value`, to be drawn with a stroke one cell wide: each run of them in a row is a line.
 * Relative steps repeat, so the text compresses well.
 */
export function areaPath(values: Uint8Array, width: number, value = 1): string {
  let path = "";
  for (let y = 0; y * width < values.length; y++) {
    let pen: number | undefined;
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && values[y * width + x] === value) x++;
      if (x === from) continue;
      path += pen === undefined ? `M${from} ${y}.5h${x - from}` : `m${from - pen} 0h${x - from}`;
      pen = x;
    }
  }
  return path;
}

/** The edges between the cells marked 1 and everything else, each straight stretch as one line. */
export function outlinePath(marked: Uint8Array, width: number): string {
  const rows = Math.floor(marked.lastIndexOf(1) / width) + 1;
  const at = (x: number, y: number): number =>
    x < 0 || x >= width || y < 0 || y >= rows ? 0 : marked[y * width + x];
  const down = new Uint8Array(width + 1);
  let path = "";
  for (let y = 0; y <= rows; y++) {
    for (let x = 0, across = 0; x <= width; x++) {
      const here = at(x, y);
      if (here !== at(x, y - 1)) across++;
      else if (across) {
        path += `M${x} ${y}h-${across}`;
        across = 0;
      }
      if (here !== at(x - 1, y)) down[x]++;
      else if (down[x]) {
        path += `M${x} ${y}v-${down[x]}`;
        down[x] = 0;
      }
    }
  }
  return path;
}

/** `shape`, a path relative to a cell's center, on each cell whose value is `value`. */
export function stampPath(
  values: Uint8Array,
  width: number,
  value: number,
  shape: string,
): string {
  let path = "";
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] === value) path += `M${cell % width}.5 ${Math.floor(cell / width)}.5${shape}`;
  }
  return path;
}

/** A value for each of a board's `size` cells: 1 for `cells`, and 0 for the rest. */
export function maskOf(size: number, cells: number[]): Uint8Array {
  const mask = new Uint8Array(size);
  for (const cell of cells) mask[cell] = 1;
  return mask;
}

/** The cell under the pointer, where the event's listener is on an element that the board fills. */
export function cellUnder(board: Shape, { currentTarget, x, y }: MouseEvent): number {
  const box = (currentTarget as Element).getBoundingClientRect();
  return cellNear(board, (x - box.left) / box.width * board.width, (y - box.top) / box.height * board.height);
}

/** The cell at a point, or else the nearest one. */
export function cellNear({ width, height }: Shape, x: number, y: number): number {
  const clamp = (value: number, side: number): number => Math.max(0, Math.min(side - 1, Math.floor(value)));
  return clamp(y, height) * width + clamp(x, width);
}
