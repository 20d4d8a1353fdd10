/** What one line is by itself: a whole board, a row of one, a size, or words. */
import { InputError } from "../../errors.ts";
import { MAX_SIDE } from "../limits.ts";
import { parseGrid, type Reading, unfold } from "./grid.ts";
import { countsUp, FIGURES } from "./headings.ts";
import { parseDigits, parseId, parseTableLine } from "./ids.ts";
import { isAlphabet, isCell, isProse, type Notation } from "./palette.ts";
import { type Row, rowsOf } from "./rows.ts";
import { isFiller, type Line } from "./text.ts";

export interface LoneLine extends Row {
  /** A "damaged" line has mostly cells, but not only. "words" cannot be holding any. */
  kind: "filler" | "row" | "damaged" | "words";
}

/** What `read` returns, or the `InputError` that it throws. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function kindOf(line: Line, { cells, fields, text }: Row, notation: Notation): LoneLine["kind"] {
  if (isFiller(line.text)) return "filler";
  const good = cells.filter((cell) => cell === "10" || isCell(cell, notation));
  if (notation === "letters" && good.length === cells.length) {
    return isProse(cells, notation) || fields.length > 2 && countsUp(fields) ? "words" : "row";
  }
  if (good.length === cells.length) return "row";
  const rest = text.replace(FIGURES, "");
  if (/(?:\d[\s,;]?){9}|(?:\p{So} ?){3}/u.test(rest)) return "damaged";
  if (rest !== text || notation === "letters" && !isAlphabet(good)) return "words";
  return good.length * 4 >= cells.length * 3 || !/\p{L}/u.test(text) ? "damaged" : "words";
}

export function loneLine(line: Line): LoneLine {
  const { rows: [row], notation } = rowsOf([line]);
  return { ...row, text: line.text, kind: kindOf(line, row, notation) };
}

export interface LineReading {
  /** The board that the line is, or why it is none. */
  reading: Reading | InputError;
  /** Whether the line could be a row or the title of a grid instead. */
  maybeRow: boolean;
}

/** The shortest square string that is too long for a row. Anything shorter may be a row with a mistake. */
const LONG = Math.ceil(Math.sqrt(MAX_SIDE)) ** 2;

/** The board of a line that can be nothing else: an ID, a link or a long string of digits. */
export function readStated({ text }: Line): Reading | InputError | undefined {
  return attempt(() => parseDigits(text.trim()) ?? parseId(text));
}

/** Reads a line that states no ID as a whole board. */
export function readLine(line: LoneLine): LineReading {
  const { cells, fields, text } = line;
  const short = cells.length < LONG;
  const listed = attempt(() => parseTableLine(text));
  if (listed) return { reading: listed, maybeRow: false };
  const whole = !short || /\/|\\n|[\])}] ?,? ?[[({]/.test(text) && unfold(line) !== undefined;
  const isSeparated = fields.length > 1 && fields.length * 2 > cells.length &&
    (line.kind === "row" || countsUp(cells));
  if (!whole && (isSeparated || line.label || line.marks > 0)) {
    const cause = "This is one row of a grid. Write a whole board as its cells alone, without separators.";
    return { reading: new InputError("bad_row", cause), maybeRow: true };
  }
  const reading = attempt(() => parseGrid([{ number: line.number, text }]));
  return { reading, maybeRow: !whole || line.kind === "words" };
}
