/** SVG paths for a board, in units of one cell. A few long paths cost far less than an element for each cell. */
import { MAX_COLORS, MAX_SIDE } from "../../engine/flood/limits.ts";

/**
 * Paths are written here as bytes, each color in a part of its own: joining 500 short strings took a sixth of the
 * server's time for a page. The longest path, on a checkerboard, is under four bytes a cell.
 */
const PART = 4 * MAX_SIDE * MAX_SIDE;
const bytes = new Uint8Array(MAX_COLORS * PART);
const decoder = new TextDecoder();

/** Writes `text` and then `number`, which is under 100. Returns where they end. */
function write(at: number, text: string, number: number): number {
  for (let i = 0; i < text.length; i++) bytes[at++] = text.charCodeAt(i);
  if (number > 9) bytes[at++] = 48 + number / 10;
  bytes[at] = 48 + number % 10;
  return at + 1;
}

/** A board's cells as numbers. */
export function colorsOf(cells: string): Uint8Array {
  const colors = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) colors[cell] = cells.charCodeAt(cell) - 48;
  return colors;
}

/**
 * One path for each of the `kinds` values in `values`, to be drawn with a stroke one cell wide: each run of
 * equal cells in a row is a line. Relative steps repeat, so the text compresses well.
 */
export function runPaths(values: Uint8Array, width: number, kinds: number): string[] {
  const paths = [];
  for (let kind = 0; kind < kinds; kind++) paths.push({ at: kind * PART, row: -1, end: 0 });
  for (let cell = 0, y = 0; cell < values.length; y++) {
    for (let x = 0; x < width;) {
      const from = x, kind = values[cell], path = paths[kind];
      do x++, cell++; while (x < width && values[cell] === kind);
      path.at = path.row === y
        ? write(write(path.at, "m", from - path.end), " 0h", x - from)
        : write(write(write(path.at, "M", from), " ", y), ".5h", x - from);
      path.row = y;
      path.end = x;
    }
  }
  return paths.map(({ at }, kind) => decoder.decode(bytes.subarray(kind * PART, at)));
}

/** How many rows it takes to hold every cell marked 1. */
function rowsOf(marked: Uint8Array, width: number): number {
  return Math.floor(marked.lastIndexOf(1) / width) + 1;
}

/** The cells marked 1, as in `runPaths`. */
export function areaPath(marked: Uint8Array, width: number): string {
  return runPaths(marked.subarray(0, rowsOf(marked, width) * width), width, 2)[1];
}

/** The edges between the cells marked 1 and everything else, each straight stretch as one line. */
export function outlinePath(marked: Uint8Array, width: number): string {
  const rows = rowsOf(marked, width);
  const at = (x: number, y: number): number =>
    x < 0 || x >= width || y < 0 || y >= rows ? 0 : marked[y * width + x];
  const down = new Uint8Array(width + 1);
  let path = "";
  for (let y = 0; y <= rows; y++) {
    for (let x = 0, across = 0; x <= width; x++) {
      const here = at(x, y);
      if (here !== at(x, y - 1)) across++;
      else if (across) path += `M${x} ${y}h-${across}`, across = 0;
      if (here !== at(x - 1, y)) down[x]++;
      else if (down[x]) path += `M${x} ${y}v-${down[x]}`, down[x] = 0;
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

/** The lines between all cells. */
export function gridPath(width: number, height: number): string {
  return `M${width} 0${`m-${width} 1h${width}`.repeat(height - 1)}M0 ${height}${
    `m1-${height}v${height}`.repeat(width - 1)
  }`;
}
