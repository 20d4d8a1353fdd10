/** The one parser of boards that people paste, upload or pipe in. It throws nothing but `InputError`. */
import { InputError } from "../../errors.ts";
import { MAX_SIDE } from "../limits.ts";
import { parseGrid, type Reading, unfold } from "./grid.ts";
import {
  parseColorFillId,
  parseDigits,
  parseLink,
  parseTableLine,
  parseTathamId,
  parseTathamSave,
} from "./ids.ts";
import { rowsOf } from "./rows.ts";
import { isFiller, type Line, linesOf, tidyLine } from "./text.ts";

export type { Reading };

/** Far more than a board's rows, however many titles stand above them. */
const MAX_LINES = 2000;

function parseId(text: string): Reading | undefined {
  return parseColorFillId(text) ?? parseLink(text) ?? parseTathamId(text);
}

/** The board that a line spells out, or the error that it gives, or undefined if it does not try to. */
function attempt(parse: typeof parseId, { text }: Line): Reading | InputError | undefined {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Refuses a list of boards, rather than picking one of them. */
function checkSingle(lines: Line[], parse: typeof parseId): void {
  let first: { line: Line; reading: Reading | InputError } | undefined;
  for (const line of lines) {
    const reading = line.text === first?.line.text ? undefined : attempt(parse, line);
    if (!reading) continue;
    if (first && (reading instanceof Error || JSON.stringify(reading) !== JSON.stringify(first.reading))) {
      throw new InputError(
        "many_boards",
        `Lines ${first.line.number} and ${line.number} each hold a whole board. Give one board at a time.`,
      );
    }
    first ??= { line, reading };
  }
}

/** The one board that `text` holds, in any format. */
export function parseBoard(text: string): Reading {
  const all = linesOf(text);
  const lines = all.filter((line) => !isFiller(line.text));
  if (lines.length > MAX_LINES) {
    throw new InputError("bad_size", `There are ${lines.length} rows, but a board has at most ${MAX_SIDE}.`);
  }
  const whole = lines.map((line) => line.text).join("\n");
  const saved = parseTathamSave(whole);
  if (saved) return saved;
  checkSingle(lines, parseId);
  const id = parseId(whole);
  if (id) return id;

  const numeric = lines.filter(({ text }) => /^[\s\d,;.|]+$/.test(text));
  const listed = lines.filter((line) => attempt(parseTableLine, line));
  if (listed.length > 0 && numeric.every((line) => listed.includes(line)) && listed.includes(lines.at(-1)!)) {
    checkSingle(listed, parseTableLine);
    return parseTableLine(listed[0].text)!;
  }
  return parseGrid(all);
}

export type LineReading =
  | { kind: "nothing" }
  /** `rowLength` is set if the line could also be a row of a grid. */
  | { kind: "board"; reading: Reading; rowLength?: number }
  /** `maybeRow` says that the line could be a row or the title of a grid instead. */
  | { kind: "error"; error: InputError; maybeRow: boolean };

/** Reads one line of a list that has a board on each line. */
export function parseBoardLine(text: string): LineReading {
  let maybeRow = false;
  try {
    const line = { number: 1, text: tidyLine(text) };
    if (isFiller(line.text) || /^\W*(?:side|size)\W+(?:cells|board)\b/i.test(line.text)) {
      return { kind: "nothing" };
    }
    // Benchmarks are thousands of plain strings, and a quick solve takes less time than sniffing a notation.
    const plain = parseDigits(line.text.trim());
    if (plain) return { kind: "board", reading: plain };
    const stated = parseId(line.text) ?? parseTableLine(line.text);
    if (stated) return { kind: "board", reading: stated };
    const [{ cells, fields }] = rowsOf([line]).rows;
    const short = cells.length <= MAX_SIDE;
    maybeRow = short || !/^\s*\d+\s*$/.test(line.text);
    const reading = parseGrid([line]);
    if (!short || unfold(line)) return { kind: "board", reading };
    if (fields.length * 2 <= cells.length) return { kind: "board", reading, rowLength: cells.length };
    throw new InputError("bad_row", "This is one row of a grid. Write a whole board without separators.");
  } catch (error) {
    if (error instanceof InputError) return { kind: "error", error, maybeRow };
    throw error;
  }
}
