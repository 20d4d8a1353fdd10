/** Makes a board of rows, or says what is wrong with them. */
import { quote } from "../../errors.ts";
import { checkBoard } from "../board.ts";
import { MAX_COLORS, MAX_SIDE, MIN_SIDE } from "../limits.ts";
import { assignColors, isCell, type Notation } from "./palette.ts";
import type { Note, Reading } from "./reading.ts";
import { refusal } from "./refusals.ts";
import { cellsOf, fieldsOf, marksOf, type Row } from "./row.ts";

/** Rows in one notation, and what was set aside to get them. Given a `width`, their cells are dealt anew. */
export interface Grid {
  rows: Row[];
  notes: Note[];
  width?: number;
}

export function checkRows(rows: Row[], notation: Notation): void {
  const margin = Math.min(...rows.map((row) => row.indent));
  const filled = new Set(rows.flatMap(({ fields }) => fields.flatMap((field, x) => field ? [x] : [])));
  // Among separate cells `12` is a number to refuse. In `0110 12` the space is a stray one.
  const spaced = rows.every(({ fields }) => fields.length > 1 && fields.every(({ length }) => length <= 2));
  const hasZero = rows.some(({ cells }) => cells.includes("0"));
  const peers = (row: Row): number => rows.filter(({ cells }) => cells.length === row.cells.length).length;
  const model = rows.reduce((most, row) => peers(row) > peers(most) ? row : most);
  const usual = model.cells.length, otherRow = rows.indexOf(model) + 1, symbols = new Set<string>();
  for (const [y, { cells, fields, indent, number }] of rows.entries()) {
    const isPlain = number === y + 1 || number === rows[y ? 0 : 1]?.number;
    const at = { row: y + 1, line: isPlain ? "none" : String(number) }, { length } = cells;
    const bad = (spaced && notation === "digits" ? fields : cells)
      .find((cell) => cell && !isCell(cell, notation) || cell === "10" && hasZero);
    if (bad) throw refusal("rowBadCell", { ...at, text: quote(bad), notation, most: MAX_COLORS });
    const gap = indent > margin ? 0 : fields.findIndex((field, x) => field === "" && filled.has(x));
    if (gap >= 0) throw refusal("rowGap", { ...at, column: gap + 1 });
    if (length > MAX_SIDE) {
      throw refusal("rowTooWide", { ...at, cells: length, least: MIN_SIDE, most: MAX_SIDE });
    }
    if (length !== usual) throw refusal("rowUneven", { ...at, cells: length, otherRow, usual });
    if (y === MAX_SIDE) throw refusal("rowTooMany", { ...at, most: MAX_SIDE });
    const extra = cells.find((cell) => symbols.add(cell).size > MAX_COLORS);
    if (extra) throw refusal("rowExtraColor", { ...at, text: quote(extra), most: MAX_COLORS });
  }
}

/** The cell in brackets, or else the first. Brackets around every cell of a row are only a style. */
function startOf(rows: Row[]): number {
  const [first, second] = rows.flatMap((row, y) => {
    const marks = marksOf(row);
    return marks.length < row.cells.length ? marks.map((mark) => ({ row, y, mark })) : [];
  });
  if (!first) return 0;
  if (second) throw refusal("twoStarts", { line: second.row.number });
  const fromMark = cellsOf(fieldsOf(first.mark.input.slice(first.mark.index)), first.row.notation!);
  return rows.slice(0, first.y + 1).flatMap((row) => row.cells).length - fromMark.length;
}

export function readRows({ rows, notes, width }: Grid): Reading {
  const notation = rows[0].notation!, start = startOf(rows), cells = rows.flatMap((row) => row.cells);
  const dealt = !width ? rows : Array.from(
    { length: cells.length / width },
    (_, y) => ({ ...rows[0], fields: [], cells: cells.slice(y * width, (y + 1) * width) }),
  );
  checkRows(dealt, notation);
  const key = assignColors(new Set(cells), notation);
  const board = checkBoard({
    width: dealt[0].cells.length,
    height: dealt.length,
    colors: Math.max(2, key.length),
    start,
    cells: cells.map((cell) => key.indexOf(cell)).join(""),
    par: null,
  });
  const labels = rows.flatMap(({ label, number }): Note[] =>
    label ? [{ kind: "label", line: number, text: label }] : []
  );
  const ownDigits = notation === "digits" && !key.includes("10");
  return { board, notes: [...notes, ...labels], ...!ownDigits && { key } };
}
