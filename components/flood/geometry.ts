/** SVG paths for a board, in units of one cell. A few long paths cost far less than an element for each cell. */
import { MAX_SIDE } from "../../engine/flood/board.ts";

/** The text of a step within a row, by its gap and length. Writing numbers is most of the cost of a path. */
const steps = new Array<string | undefined>(MAX_SIDE * MAX_SIDE);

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
  const paths = new Array<string>(kinds).fill("");
  const rows = new Array<number>(kinds).fill(-1);
  const ends = new Array<number>(kinds).fill(0);
  for (let cell = 0, y = 0; cell < values.length; y++) {
    for (let x = 0; x < width;) {
      const from = x, kind = values[cell];
      do x++, cell++; while (x < width && values[cell] === kind);
      const gap = from - ends[kind], length = x - from;
      paths[kind] += rows[kind] === y
        ? steps[gap * MAX_SIDE + length] ??= `m${gap} 0h${length}`
        : `M${from} ${y}.5h${length}`;
      rows[kind] = y;
      ends[kind] = x;
    }
  }
  return paths;
}

/** The edges between the cells marked 1 and everything else, each straight stretch as one line. */
export function outlinePath(marked: Uint8Array, width: number): string {
  // Nothing past the row after the last marked cell can be an edge.
  const rows = Math.floor(marked.lastIndexOf(1) / width) + 1;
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
