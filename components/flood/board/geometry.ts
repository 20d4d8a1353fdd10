/** Places and SVG paths on a board, in units of one cell. A few long paths cost far less than an element for each cell. */
import type { Board, Shape } from "../../../engine/flood/board.ts";
import { captures } from "../../../engine/flood/game.ts";

/** A board's cells as numbers. */
export function colorsOf(cells: string): Uint8Array {
  return new Uint8Array(cells.length).map((_, cell) => Number(cells[cell]));
}

/** A `patchPath` is in twentieths of a cell, since whole numbers keep it short. This puts it in place. */
export const PATCH_SCALE = "scale(.05)";
const CELL = 20;
/** How far a patch keeps from its cells' edges, and how much of each side a rounded corner takes. */
const INSET = 1, CORNER = 6;

/** There are only eight, and a large board has thousands of each. */
const corners: string[] = [];

/** Turns from the direction (`dx`, `dy`): with 1 right, around the patch's own corner, and with -1 left, around a neighbor's. */
function corner(dx: number, dy: number, turn: number): string {
  const radius = CORNER - turn * INSET;
  return corners[13 + 9 * dx + 3 * dy + turn] ??= `q${dx * radius} ${dy * radius} ${
    (dx - dy * turn) * radius
  } ${(dy + dx * turn) * radius}`;
}

/** The cells whose value is `value`, as patches with rounded corners. Relative steps repeat, so the text compresses well. */
export function patchPath(values: Uint8Array, width: number, value = 1): string {
  const has = (x: number, y: number): boolean => x >= 0 && x < width && values[y * width + x] === value;
  /** The cells whose top edge is drawn. */
  const drawn = new Uint8Array(values.length);

  /** Walks once around an edge with the patch on its right, setting out east along the top of a cell. */
  function around(fromX: number, fromY: number): string {
    let x = fromX, y = fromY, dx = 1, dy = 0, path = "";
    do {
      let length = CELL - 2 * CORNER;
      for (;; x += dx, y += dy, length += CELL) {
        if (dx > 0) drawn[y * width + x] = 1;
        if (!has(x + dx, y + dy) || has(x + dx + dy, y + dy - dx)) break;
      }
      const turn = has(x + dx, y + dy) ? -1 : 1, nextX = -dy * turn, nextY = dx * turn;
      path += (dx ? "h" : "v") + length * (dx + dy) + corner(dx, dy, turn);
      if (turn < 0) {
        x += dx + nextX;
        y += dy + nextY;
      }
      dx = nextX;
      dy = nextY;
    } while (x !== fromX || y !== fromY || dx < 1);
    return path;
  }

  let path = "", penX = 0, penY = 0;
  for (let cell = values.indexOf(value); cell >= 0; cell = values.indexOf(value, cell + 1)) {
    const x = cell % width, y = (cell - x) / width;
    if (drawn[cell] || has(x, y - 1)) continue;
    const left = x * CELL + CORNER, top = y * CELL + INSET;
    path += `m${left - penX} ${top - penY}${around(x, y)}z`;
    [penX, penY] = [left, top];
  }
  return path;
}

/** Ever larger parts of the `captured` area, as water poured in at the start would fill it. The whole is left out. */
export function swell(board: Board, captured: Uint8Array, steps: number): Uint8Array[] {
  const area = { ...board, cells: captured.join("") }, size = captured.length;
  const source = { captured: maskOf(size, [board.start]), color: 1, size: 1, moves: 0 };
  const cells = [board.start, ...captures(area, source, 1)];
  return Array.from(
    { length: steps - 1 },
    (_, step) => maskOf(size, cells.slice(0, Math.ceil(cells.length * (step + 1) / steps))),
  );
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
