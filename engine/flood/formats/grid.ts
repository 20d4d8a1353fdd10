/** Makes a board of rows, or says what is wrong with them. */
import { type Facts, InputError, quote } from "../../errors.ts";
import { count } from "../../words.ts";
import { checkBoard } from "../board.ts";
import { MAX_COLORS, MAX_SIDE, MIN_SIDE } from "../limits.ts";
import { assignColors, isCell, type Notation } from "./palette.ts";
import type { Note, Reading } from "./reading.ts";
import { cellsOf, fieldsOf, marksOf, matches, type Row, rowOf } from "./row.ts";
import { isFiller } from "./text.ts";

const EXPECTED: Record<Notation, string> = {
  digits: `a digit from 0 to 9. A grid of digits has at most ${MAX_COLORS} colors`,
  letters: "a single letter like the other cells",
  names: "the name of a color, such as red, green or blue",
  emoji: "a colored square like the other cells",
};

function rowError(code: string, rows: Row[], index: number, cause: string, facts: Facts): InputError {
  const { number } = rows[index];
  const row = index + 1, plain = number === row || number === rows[index ? 0 : 1]?.number;
  const message = `Row ${row}${plain ? "" : ` (line ${number})`} ${cause}.`;
  return new InputError(code, message, { ...facts, row, line: plain ? "none" : String(number) });
}

function checkRows(rows: Row[], notation: Notation): void {
  const margin = Math.min(...rows.map((row) => row.indent));
  const filled = new Set(rows.flatMap(({ fields }) => fields.flatMap((field, x) => field ? [x] : [])));
  // Among separate cells `12` is a number to refuse. In `0110 12` the space is a stray one.
  const spaced = rows.every(({ fields }) => fields.length > 1 && fields.every(({ length }) => length <= 2));
  const hasZero = rows.some(({ cells }) => cells.includes("0"));
  const rowsOfLength: number[] = [];
  for (const { cells: { length } } of rows) rowsOfLength[length] = (rowsOfLength[length] ?? 0) + 1;
  const usual = rows.reduce((most, row) =>
    rowsOfLength[row.cells.length] > rowsOfLength[most.cells.length] ? row : most
  );
  for (const [i, { cells, fields, indent }] of rows.entries()) {
    const bad = (spaced && notation === "digits" ? fields : cells)
      .find((cell) => cell && !isCell(cell, notation) || cell === "10" && hasZero);
    if (bad) {
      throw rowError("bad_cells", rows, i, `has ${quote(bad)}, which is not ${EXPECTED[notation]}`, {
        reason: "rowBadCell",
        text: quote(bad),
        notation,
        most: MAX_COLORS,
      });
    }
    const gap = indent > margin ? 0 : fields.findIndex((field, x) => field === "" && filled.has(x));
    if (gap >= 0) {
      throw rowError("empty_cell", rows, i, `has an empty cell in column ${gap + 1}`, {
        reason: "rowGap",
        column: gap + 1,
      });
    }
    const has = `has ${count(cells.length, "cell")}`;
    if (cells.length > MAX_SIDE) {
      throw rowError("too_wide", rows, i, `${has}, but a board is ${MIN_SIDE} to ${MAX_SIDE} cells wide`, {
        reason: "rowTooWide",
        cells: cells.length,
        least: MIN_SIDE,
        most: MAX_SIDE,
      });
    }
    if (cells.length !== usual.cells.length) {
      throw rowError(
        "bad_row",
        rows,
        i,
        `${has}, but row ${rows.indexOf(usual) + 1} has ${usual.cells.length}`,
        {
          reason: "rowUneven",
          cells: cells.length,
          otherRow: rows.indexOf(usual) + 1,
          usual: usual.cells.length,
        },
      );
    }
    if (i === MAX_SIDE) {
      throw rowError("too_tall", rows, i, `is one too many: a board has at most ${i} rows`, {
        reason: "rowTooMany",
        most: i,
      });
    }
  }
}

/** The cell in brackets, or else the first. Brackets around every cell of a row are only a style. */
function startOf(rows: Row[]): number {
  const [first, second] = rows.flatMap((row, y) => {
    const marks = marksOf(row);
    return marks.length < row.cells.length ? marks.map((mark) => ({ row, y, mark })) : [];
  });
  if (!first) return 0;
  if (second) {
    const cause = `Line ${second.row.number} has a second cell in brackets. Mark only the start.`;
    throw new InputError("two_starts", cause, { reason: "twoStarts", line: second.row.number });
  }
  const fromMark = cellsOf(fieldsOf(first.mark.input.slice(first.mark.index)), first.row.notation!);
  return rows.slice(0, first.y + 1).flatMap((row) => row.cells).length - fromMark.length;
}

/** Rows in one notation as a board. Given a `width`, their cells are dealt into rows of that many. */
export function readRows(rows: Row[], notes: Note[] = [], width?: number): Reading {
  const notation = rows[0].notation!, start = startOf(rows);
  const cells = rows.flatMap((row) => row.cells);
  const grid = !width ? rows : Array.from(
    { length: cells.length / width },
    (_, y) => ({ ...rows[0], fields: [], cells: cells.slice(y * width, (y + 1) * width) }),
  );
  checkRows(grid, notation);
  const symbols = new Set<string>();
  for (const [i, row] of grid.entries()) {
    const extra = row.cells.find((cell) => symbols.add(cell).size > MAX_COLORS);
    if (!extra) continue;
    const cause = `has ${quote(extra)}, one color too many: a board has at most ${MAX_COLORS} colors`;
    throw rowError("bad_colors", grid, i, cause, {
      reason: "rowExtraColor",
      text: quote(extra),
      most: MAX_COLORS,
    });
  }
  const key = assignColors(symbols, notation);
  const board = checkBoard({
    width: grid[0].cells.length,
    height: grid.length,
    colors: Math.max(2, key.length),
    start,
    cells: cells.map((cell) => key.indexOf(cell)).join(""),
    par: null,
  });
  const labels = rows.flatMap(({ label, number }): Note[] =>
    label ? [{ kind: "label", line: number, text: label }] : []
  );
  const ownDigits = notation === "digits" && !symbols.has("10");
  return { board, notes: [...notes, ...labels], ...!ownDigits && { key } };
}

/** The rows of a grid that stands on one line, as in `[[0,1],[1,0]]`, `01/10`, `0 1; 1 0` or `011 100`. */
export function unfold(line: Row): Row[] | undefined {
  for (const mark of [/[\])}]\s?,?\s?[[({]/, /\/|\\n/, /;/, /\|/, /[\s,]/]) {
    const parts = line.body.split(mark).filter((part) => !isFiller(part));
    if (parts.length < 2 || parts.length > MAX_SIDE + 1) continue;
    const rows = parts.map((part, i) => ({ ...rowOf(line, part), label: i ? undefined : line.label }));
    if (!rows.every(({ notation }) => notation && notation === rows[0].notation)) continue;
    // Spaces and commas also stray into a square string, and a row of numbers such as `10 11` is no grid.
    if (!mark.test(" ") || rows[0].cells.length > 2 && rows.every((row) => matches(row, rows[0]))) {
      return rows;
    }
  }
  return undefined;
}

/** One line as a whole board: its rows one after another, or the cells of a square. */
export function readAlone(line: Row): Reading {
  const rows = unfold(line), { length } = line.cells, side = Math.sqrt(length);
  if (rows) return readRows(rows);
  if (length > MAX_SIDE ** 2) {
    throw new InputError("bad_size", `There are ${length} cells, but the limit is ${MAX_SIDE}x${MAX_SIDE}.`, {
      reason: "tooManyCells",
      cells: length,
      size: `${MAX_SIDE}x${MAX_SIDE}`,
    });
  }
  if (Number.isInteger(side) && side >= MIN_SIDE) return readRows([line], [], side);
  const bad = line.cells.find((cell) => !isCell(cell, line.notation!));
  if (bad) checkRows([{ ...line, cells: [bad] }], line.notation!);
  const low = Math.max(MIN_SIDE, Math.floor(side));
  throw new InputError(
    "not_square",
    `One line of ${count(length, "cell")} is not a square board: ${low}x${low} takes ${low ** 2}, and ` +
      `${low + 1}x${low + 1} takes ${(low + 1) ** 2}. For a rectangle, put each row on its own line.`,
    {
      reason: "notSquare",
      cells: length,
      small: `${low}x${low}`,
      fewer: low ** 2,
      large: `${low + 1}x${low + 1}`,
      more: (low + 1) ** 2,
    },
  );
}
