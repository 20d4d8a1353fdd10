/** Reads a grid of rows, or all the cells of a square board on one line. */
import { InputError, quote } from "../../errors.ts";
import { count } from "../../words.ts";
import { type Board, checkBoard } from "../board.ts";
import { MAX_COLORS, MAX_SIDE, MIN_SIDE } from "../limits.ts";
import type { BoardId } from "../path.ts";
import { dropHeadings } from "./headings.ts";
import { assignColors, isCell, isProse, type Notation } from "./palette.ts";
import { type Row, rowsOf, usualWidth } from "./rows.ts";
import { ambiguous, isFiller, type Line } from "./text.ts";

export interface Reading {
  board: Board;
  /** How the text wrote each color, where that was not our digit for it. */
  key?: (string | undefined)[];
  /** What it was a link to, if it was one of ours. */
  link?: BoardId;
  /** What was skipped or joined to read it, a sentence each. */
  notes?: string[];
}

const EXPECTED: Record<Notation, string> = {
  digits: `a digit from 0 to 9. A grid of digits has at most ${MAX_COLORS} colors`,
  letters: "a single letter like the other cells",
  names: "the name of a color, such as red, green or blue",
  emoji: "a colored square like the other cells",
};

function rowError(code: string, rows: Row[], index: number, cause: string): InputError {
  const { number } = rows[index];
  const line = number === index + 1 || number === rows[index ? 0 : 1]?.number ? "" : ` (line ${number})`;
  return new InputError(code, `Row ${index + 1}${line} ${cause}.`);
}

function checkCells(rows: Row[], notation: Notation): void {
  const margin = Math.min(...rows.map((row) => row.indent));
  const filled = new Set(rows.flatMap(({ fields }) => fields.flatMap((field, x) => field ? [x] : [])));
  for (const [i, { cells, fields, indent }] of rows.entries()) {
    const bad = cells.find((cell) => !isCell(cell, notation));
    if (bad?.includes("\ufffd")) {
      throw rowError("bad_cells", rows, i, "has an unreadable character. Save the file as UTF-8");
    }
    if (bad) throw rowError("bad_cells", rows, i, `has ${quote(bad)}, which is not ${EXPECTED[notation]}`);
    const gap = indent > margin ? 0 : fields.findIndex((field, x) => field === "" && filled.has(x));
    if (gap >= 0) throw rowError("bad_row", rows, i, `has an empty cell in column ${gap + 1}`);
  }
}

function checkRectangle(rows: Row[]): void {
  const width = usualWidth(rows);
  const model = rows.findIndex(({ cells }) => cells.length === width) + 1;
  for (const [i, { cells: { length } }] of rows.entries()) {
    if (length < MIN_SIDE || length > MAX_SIDE) {
      const limit = `a board is ${MIN_SIDE} to ${MAX_SIDE} cells wide`;
      throw rowError("bad_size", rows, i, `has ${count(length, "cell")}, but ${limit}`);
    }
    if (length !== width) {
      throw rowError("bad_row", rows, i, `has ${count(length, "cell")}, but row ${model} has ${width}`);
    }
  }
  if (rows.length > MAX_SIDE) {
    const cause = `is one too many: a board has at most ${MAX_SIDE} rows, and this has ${rows.length}`;
    throw rowError("bad_size", rows, MAX_SIDE, cause);
  }
}

/** The side of the square that one line of cells fills. */
function sideOf({ cells: { length } }: Row): number {
  const side = Math.sqrt(length);
  if (length > MAX_SIDE ** 2) {
    throw new InputError("bad_size", `There are ${length} cells, but the limit is ${MAX_SIDE}x${MAX_SIDE}.`);
  }
  if (Number.isInteger(side) && side >= MIN_SIDE) return side;
  const low = Math.max(MIN_SIDE, Math.floor(side));
  throw new InputError(
    "bad_size",
    `One line of ${count(length, "cell")} is not a square board: ${low}x${low} takes ${low ** 2}, and ` +
      `${low + 1}x${low + 1} takes ${(low + 1) ** 2}. For a rectangle, put each row on its own line.`,
  );
}

/** Folds one line of cells into rows: those of a square, unless the `width` is known. */
function fold(row: Row, notation: Notation, width?: number): Row[] {
  const { cells, text } = row;
  if (isProse(cells, notation) || !cells.some((cell) => isCell(cell, notation))) throw notABoard(text);
  if (!width && !Number.isInteger(Math.sqrt(cells.length))) checkCells([row], notation);
  const side = width ?? sideOf(row);
  return Array.from(
    { length: cells.length / side },
    (_, y) => ({ ...row, fields: [], cells: cells.slice(y * side, (y + 1) * side) }),
  );
}

/** The cell in brackets, or else the first. Brackets around every cell of a row are only a style. */
function startOf(rows: Row[]): number {
  const marked = rows.filter((row) => row.marks > 0 && row.marks < row.cells.length);
  if (marked.length === 0) return 0;
  const [first, second = first] = marked;
  if (marked.length > 1 || first.afterMark === undefined) {
    throw ambiguous(second, "has a second cell in brackets", "Mark only the start");
  }
  return rows.slice(0, rows.indexOf(first) + 1).flatMap((row) => row.cells).length - 1 - first.afterMark;
}

/** Colors numbered 1 to 10 have no digit for the last, so it takes the 0 that they leave free. */
function tenAsZero(rows: Row[]): Row[] {
  if (rows.some(({ cells }) => cells.includes("0"))) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell === "10" ? "0" : cell) }));
}

/** Refuses square boards that stand side by side, with an empty column or a space between them. */
function checkNoGap(rows: Row[]): void {
  const side = rows.length;
  const hasGap = ({ fields, cells }: Row): boolean =>
    fields[side] === "" || fields[0] === cells.slice(0, side).join("");
  if (side > 2 && rows[0].cells.length > side && rows[0].cells.length % side === 0 && rows.every(hasGap)) {
    throw ambiguous(
      rows[0],
      "and those below have a gap, like boards side by side",
      "Close the gap, or give one board",
    );
  }
}

function notABoard(text: string): InputError {
  return new InputError(
    "not_a_board",
    `${quote(text.trim())} is not a board: expected a game ID, a board's link, or rows of cells.`,
  );
}

/** The rows of a grid that stands on one line, as in `[[0,1],[1,0]]`, `01/10`, `0 1; 1 0` or `011 100`. */
export function unfold(line: Line): Line[] | undefined {
  for (const mark of [/[\])}]\s?,?\s?[[({]/, /\/|\\n/, /;/, /\|/, /[\s,]/]) {
    const parts = line.text.split(mark).filter((part) => !isFiller(part));
    if (parts.length < 2 || parts.length > MAX_SIDE + 1) continue;
    const lines = parts.map((text) => ({ ...line, text }));
    const { rows, notation } = rowsOf(lines);
    const cells = rows.flatMap((row) => row.cells);
    if (!cells.every((cell) => isCell(cell, notation)) || rows.some((row) => row.cells.length < 2)) continue;
    // Spaces and commas also stray into a square string, and a row of numbers such as `10 11` is no grid.
    const loose = mark.test(" ");
    const width = rows[0].cells.length;
    if (!loose || (width > 2 && rows.every((row) => row.cells.length === width))) return lines;
  }
  return undefined;
}

/** Reads all of the lines as one board. `width` is for cells that stand on one line and make no square. */
export function parseGrid(all: Line[], width?: number): Reading {
  const lines = all.filter(({ text }) => !isFiller(text));
  if (lines.length === 0) throw new InputError("empty", "There is no board here: the text has no cells.");
  if (/^[\s,;]*\?[?\s,;]*$/.test(lines.at(-1)!.text)) {
    throw new InputError("not_a_board", 'The cells are all "?". If they were emoji, save the file as UTF-8.');
  }
  const split = rowsOf(lines);
  const rule = all.find(({ text }) => text.includes("|") && text.includes("-") && isFiller(text));
  let { notation } = split;
  const body = dropHeadings(split.rows, notation, rule && rule.number - 1);
  let { rows } = body;
  const inner = rows.length === 1 ? unfold(rows[0]) : undefined;
  if (inner) ({ rows, notation } = rowsOf(inner));
  const start = startOf(rows);
  const hasTen = rows.some(({ cells }) => cells.includes("10"));
  if (hasTen) rows = tenAsZero(rows);
  if (rows.length === 1) rows = fold(rows[0], notation, width);
  checkCells(rows, notation);
  checkRectangle(rows);
  checkNoGap(rows);

  const symbols = new Set<string>();
  for (const [i, { cells }] of rows.entries()) {
    const extra = cells.find((cell) => symbols.add(cell).size > MAX_COLORS);
    if (extra) {
      const cause = `has ${quote(extra)}, one color too many: a board has at most ${MAX_COLORS} colors`;
      throw rowError("bad_colors", rows, i, cause);
    }
  }
  const cells = rows.flatMap((row) => row.cells);
  if (isProse(cells, notation)) throw notABoard(rows[0].text);
  const key = assignColors(symbols, notation);
  const board = checkBoard({
    width: rows[0].cells.length,
    height: rows.length,
    colors: Math.max(2, key.length),
    start,
    cells: cells.map((cell) => key.indexOf(cell)).join(""),
    par: null,
  });
  const { notes } = body;
  if (hasTen) return { board, notes, key: key.with(0, "10") };
  return notation === "digits" ? { board, notes } : { board, notes, key };
}
