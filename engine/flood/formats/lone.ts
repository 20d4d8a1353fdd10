/** A line that is in no run is left out, unless it looks meant as a board. */
import { attempt, InputError, quote } from "../../errors.ts";
import { readAlone, unfold } from "./grid.ts";
import { isAlphabet, isCell, isProse, NOTATIONS } from "./palette.ts";
import type { Reading } from "./reading.ts";
import { cellsOf, countsUp, fieldsOf, isSeparated, type Row } from "./row.ts";
import { numbersOf, sizesOf } from "./sizes.ts";
import { type Line, withoutFigures } from "./text.ts";

/** Beside a grid, fewer cells than a 4x4 board has are likelier a title than another board. */
const MIN_BESIDE_GRID = 16;

/** `line` in the notation that three quarters of it are in. A line that is in none is words. */
export function asCells(line: Row): Row | undefined {
  if (line.notation) return isProse(line.cells, line.notation) ? undefined : line;
  const fields = { ...fieldsOf(withoutFigures(line.text)), delimited: false };
  const notation = NOTATIONS.find((notation) => {
    const cells = cellsOf(fields, notation), good = cells.filter((cell) => isCell(cell, notation));
    return good.length > 1 && good.length * 4 >= cells.length * 3 &&
      (notation !== "letters" || isAlphabet(good));
  });
  return notation && { ...line, notation, cells: cellsOf(line, notation) };
}

export function notABoard({ text }: Line): InputError {
  if (/^[\s,;]*\?[?\s,;]*$/.test(text)) {
    return new InputError(
      "lost_emoji",
      'The cells are all "?". If they were emoji, save the file as UTF-8.',
      { reason: "lostEmoji" },
    );
  }
  if (text.includes("\ufffd")) {
    return new InputError(
      "bad_encoding",
      `${quote(text)} has an unreadable character. Save the file as UTF-8.`,
      { reason: "badEncoding", text: quote(text) },
    );
  }
  const expected = "expected a game ID, a board's link, or rows of cells";
  return new InputError("not_a_board", `${quote(text.trim())} is not a board: ${expected}.`, {
    reason: "notABoard",
    text: quote(text.trim()),
  });
}

/** The board that a line is by itself, or its fault. Undefined for words, and for numbers or headings beside boards. */
export function readLone(line: Row, beside?: "grid" | "list"): Reading | InputError | undefined {
  const { length: numbers } = numbersOf(line), cells = asCells(line);
  if (numbers > 1 && sizesOf(line).length > 0) {
    return new InputError(
      "wrong_size",
      `${quote(line.text)} looks like a size, but the lines below do not fit it.`,
      { reason: "wrongSize", text: quote(line.text) },
    );
  }
  const isBare = (line.notation === "digits" || line.notation === "emoji") && !line.label &&
    !isSeparated(line);
  if (
    beside && (numbers === 1 || countsUp(line.fields)) ||
    beside === "grid" && !isBare && line.cells.length < MIN_BESIDE_GRID
  ) {
    return undefined;
  }
  return cells || !beside && unfold(line) ? attempt(() => readAlone(cells ?? line)) : undefined;
}
