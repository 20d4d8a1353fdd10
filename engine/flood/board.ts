/** What a flood board is, which ones are legal, and the board that a seed gives. */
import { InputError, quote } from "../errors.ts";
import { seededRandom } from "../random.ts";
import { MAX_COLORS, MAX_MOVES, MAX_SIDE, MIN_COLORS, MIN_SIDE } from "./limits.ts";

/** Everything about a board but its cells and par. */
export interface Shape {
  width: number;
  height: number;
  colors: number;
  /** Index of the cell that the flood starts from. */
  start: number;
}

export interface Board extends Shape {
  /** One digit per cell, row by row. */
  cells: string;
  /** The most moves that still win, or null for no limit. */
  par: number | null;
}

export const START_NAMES = ["tl", "tr", "bl", "br", "c"] as const;
export type StartName = typeof START_NAMES[number];

/** The index of a corner or the center. On an even side the center is the later of the two middle cells. */
export function startCell(name: StartName, width: number, height: number): number {
  return {
    tl: 0,
    tr: width - 1,
    bl: width * (height - 1),
    br: width * height - 1,
    c: (height >> 1) * width + (width >> 1),
  }[name];
}

/** The cell that `text` names: a corner, the center, or an index from 0, row by row. */
function parseStart(text: string, { width, height }: Pick<Shape, "width" | "height">): number {
  const name = START_NAMES.find((name) => name === text.toLowerCase());
  if (name) return startCell(name, width, height);
  const last = width * height - 1;
  if (/^\d+$/.test(text) && Number(text) <= last) return Number(text);
  throw new InputError(
    "bad_start",
    `The start is ${START_NAMES.join(", ")} or a cell from 0 to ${last}, not ${quote(text)}.`,
    { reason: "badStart", last, text: quote(text) },
  );
}

/** `board` from the start that `text` names, if any. A par holds only for the start that it was set for. */
export function withStart(board: Board, text: string): Board {
  const start = text ? parseStart(text, board) : board.start;
  return start === board.start ? board : { ...board, start, par: null };
}

/** The name of a shape's start, if it is a corner or the center. */
export function startName({ width, height, start }: Shape): StartName | undefined {
  return START_NAMES.find((name) => startCell(name, width, height) === start);
}

function within(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** Returns `shape` if it is legal, and otherwise throws an `InputError`. */
export function checkShape(shape: Shape): Shape {
  const { width, height, colors, start } = shape;
  if (!within(width, MIN_SIDE, MAX_SIDE) || !within(height, MIN_SIDE, MAX_SIDE)) {
    throw new InputError(
      "bad_size",
      `Sides run from ${MIN_SIDE} to ${MAX_SIDE} cells, not ${width}x${height}.`,
      { reason: "badSize", least: MIN_SIDE, most: MAX_SIDE, size: `${width}x${height}` },
    );
  }
  if (!within(colors, MIN_COLORS, MAX_COLORS)) {
    throw new InputError("bad_colors", `A board has ${MIN_COLORS} to ${MAX_COLORS} colors, not ${colors}.`, {
      reason: "badColors",
      least: MIN_COLORS,
      most: MAX_COLORS,
      colors,
    });
  }
  if (!within(start, 0, width * height - 1)) {
    throw new InputError("bad_start", `The start, cell ${start}, is outside a ${width}x${height} board.`, {
      reason: "startOutside",
      start,
      size: `${width}x${height}`,
    });
  }
  return shape;
}

/** Returns `board` if it is legal, and otherwise throws an `InputError`. */
export function checkBoard(board: Board): Board {
  const { width, height, colors, cells, par } = board;
  checkShape(board);
  const bad = cells.search(`[^0-${colors - 1}]`);
  if (bad >= 0) {
    throw new InputError(
      "bad_cells",
      `Row ${Math.floor(bad / width) + 1} has ${quote(cells[bad])}, but the colors are 0 to ${colors - 1}.`,
      { reason: "badCell", row: Math.floor(bad / width) + 1, text: quote(cells[bad]), last: colors - 1 },
    );
  }
  if (cells.length !== width * height) {
    throw new InputError(
      "bad_cells",
      `A ${width}x${height} board has ${width * height} cells, not ${cells.length}.`,
      { reason: "cellCount", size: `${width}x${height}`, cells: width * height, given: cells.length },
    );
  }
  if (isOneColor(cells)) {
    throw new InputError("bad_cells", "The board is all one color, so there is nothing to play.", {
      reason: "oneColor",
    });
  }
  if (par !== null && !within(par, 1, MAX_MOVES)) {
    throw new InputError("bad_par", `Par runs from 1 to ${MAX_MOVES} moves, not ${par}.`, {
      reason: "badPar",
      most: MAX_MOVES,
      par,
    });
  }
  return board;
}

function isOneColor(cells: string): boolean {
  return cells.search(`[^${cells[0]}]`) < 0;
}

/** The board that `key` gives: uniform over the colors, never one color, and the same forever. */
export function seededBoard({ width, height, colors, start }: Shape, key: string, par: number | null): Board {
  const random = seededRandom(key);
  const digits = new Array<number>(width * height);
  let cells: string;
  do {
    for (let i = 0; i < digits.length; i++) digits[i] = 48 + random(colors);
    cells = String.fromCharCode(...digits);
  } while (isOneColor(cells));
  return { width, height, colors, start, cells, par };
}
