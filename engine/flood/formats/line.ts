/** Reads a line of cells as a whole board, or says why it is none. */
import { type InputError, quote } from "../../errors.ts";
import { MAX_SIDE, MIN_SIDE } from "../limits.ts";
import { checkRows, readRows } from "./grid.ts";
import { isAlphabet, isCell, isProse, NOTATIONS } from "./palette.ts";
import type { Reading } from "./reading.ts";
import { refusal } from "./refusals.ts";
import { cellsOf, fieldsOf, isMostly, matches, type Row, rowOf } from "./row.ts";
import { isFiller, isNumberedTitle, type Line, withoutFigures } from "./text.ts";

/** `line` in the notation that it is mostly in. A line that is in none is words. */
export function asCells(line: Row): Row | undefined {
  if (line.notation) return isProse(line.cells, line.notation) ? undefined : line;
  if (isNumberedTitle(line.text)) return undefined;
  const fields = { ...fieldsOf(withoutFigures(line.text)), delimited: false };
  const notation = NOTATIONS.find((notation) => {
    const cells = cellsOf(fields, notation), good = cells.filter((cell) => isCell(cell, notation));
    return good.length > 2 && isMostly(good, cells) && (notation !== "letters" || isAlphabet(good));
  });
  return notation && { ...line, notation, cells: cellsOf(line, notation) };
}

/** The rows of a grid that stands on one line, as in `[[0,1],[1,0]]`, `01/10`, `0 1; 1 0` or `011 100`. */
export function unfold(line: Row): Row[] | undefined {
  for (const mark of [/[\])}]\s?,?\s?[[({]/, /\/|\\n/, /;/, /\|/, /[\s,]/]) {
    const parts = line.body.split(mark).filter((part) => !isFiller(part));
    if (parts.length < 2 || parts.length > MAX_SIDE + 1) continue;
    const rows = parts.map((part, i) => ({ ...rowOf(line, part), label: i ? undefined : line.label }));
    if (!rows.every(({ notation }) => notation && notation === rows[0].notation)) continue;
    if (isProse(rows.flatMap((row) => row.cells), rows[0].notation!)) continue;
    // Spaces and commas also stray into a square string, and a row of numbers such as `10 11` is no grid.
    if (!mark.test(" ") || rows[0].cells.length > 2 && rows.every((row) => matches(row, rows[0]))) {
      return rows;
    }
  }
}

/** One line as a whole board: its rows one after another, or the cells of a square. */
export function readLine(line: Row): Reading {
  const rows = unfold(line), cells = line.cells.length, side = Math.max(MIN_SIDE, Math.floor(cells ** 0.5));
  if (rows) return readRows({ rows, notes: [] });
  if (cells > MAX_SIDE ** 2) throw refusal("tooManyCells", { cells, size: `${MAX_SIDE}x${MAX_SIDE}` });
  if (cells === side ** 2) return readRows({ rows: [line], notes: [], width: side });
  const bad = line.cells.find((cell) => !isCell(cell, line.notation!));
  if (bad) checkRows([{ ...line, cells: [bad] }], line.notation!);
  const [small, large] = [side, side + 1].map((side) => `${side}x${side}`);
  throw refusal("notSquare", { cells, small, fewer: side ** 2, large, more: (side + 1) ** 2 });
}

export function notABoard({ text }: Line): InputError {
  if (/^[\s,;]*\?[?\s,;]*$/.test(text)) return refusal("lostEmoji");
  if (text.includes("\ufffd")) return refusal("badEncoding", { text: quote(text) });
  return refusal("notABoard", { text: quote(text.trim()) });
}
