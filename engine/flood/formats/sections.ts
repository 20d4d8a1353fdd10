/** Finds where one grid ends and the next begins: at a size, an empty line or a title. */
import { InputError } from "../../errors.ts";
import { parseGrid, type Reading } from "./grid.ts";
import { parseId, parseTathamSave } from "./ids.ts";
import type { LoneLine } from "./line.ts";
import { bodyBelow, isLike, numbersOf, type Size, sizesOf, startsWithSize } from "./sizes.ts";
import { ambiguous, type Line } from "./text.ts";

/** The lines of one board, or, if `skipped`, words and numbers that stand between boards. */
export interface Section {
  lines: LoneLine[];
  skipped?: boolean;
  /** Set if the first line gives it. */
  size?: Size;
  note?: string;
}

const holdsCells = ({ kind }: LoneLine): boolean => kind === "row" || kind === "damaged";
const isSquare = (rows: LoneLine[]): boolean => rows.length === rows.at(-1)?.cells.length;
const isNumber = (line: LoneLine): boolean => numbersOf(line).length === 1;

/** The lines that may be rows. Letters that could be a word count too, below a row as long as they are. */
function rowsIn(lines: LoneLine[]): LoneLine[] {
  const first = lines.find(holdsCells);
  return lines.filter((line) =>
    holdsCells(line) || first && line.kind === "words" && line.number > first.number && isLike(line, first)
  );
}

/** Whether `line` parts the row before it from what follows. A table's rules do not. */
function isBreak(line: LoneLine, row: LoneLine): boolean {
  if (line.kind === "filler") return !/[-=][|+]|[|+][-=: ]+[-=]|[\u2500-\u257f]/.test(line.text);
  if (line.label) return !row.label;
  return line.kind === "words" && line.cells.length !== row.cells.length;
}

/** Each block is some rows with the titles above them. What follows the last row stays with it. */
function blocksOf(lines: LoneLine[]): LoneLine[][] {
  const blocks: LoneLine[][] = [[]];
  const end = lines.findLastIndex(holdsCells);
  let row: LoneLine | undefined;
  for (const [i, line] of lines.entries()) {
    if (row && i <= end && isBreak(line, row)) {
      blocks.push([]);
      row = undefined;
    }
    blocks.at(-1)!.push(line);
    if (line.kind === "row") row = line;
  }
  return blocks;
}

/** Whether blocks are the pieces of one board, with stray or double line breaks between them. */
function arePieces(blocks: LoneLine[][]): boolean {
  const pieces = blocks.map(rowsIn);
  if (pieces.some((rows) => rows.length > 1 && isSquare(rows))) return false;
  if (pieces.some((rows) => rows.length === 1)) return true;
  return isSquare(pieces.flat()) && pieces.some((rows) => rows.length !== pieces[0].length);
}

/** The sections of lines among which none gives a size. */
function unsized(lines: LoneLine[], besideSize: boolean): Section[] {
  const filled = lines.filter(({ kind }) => kind !== "filler");
  if (filled.length === 0) return [];
  if (besideSize && filled.every((line) => line.kind === "words" || isNumber(line))) {
    return [{ lines: filled, skipped: true }];
  }
  const [first] = filled;
  const counted = isNumber(first) ? blocksOf(lines.filter((line) => line !== first)) : [];
  if (counted.length > 1 && counted.length === numbersOf(first)[0] && !arePieces(counted)) {
    return [{ lines: [first], skipped: true }, ...counted.map((lines) => ({ lines }))];
  }
  const blocks = blocksOf(lines);
  if (blocks.length === 1 || !arePieces(blocks)) return blocks.map((lines) => ({ lines }));
  return [{ lines, note: `Joined the rows above and below line ${blocks[1][0].number} into one board.` }];
}

export function sectionsOf(lines: LoneLine[]): Section[] {
  const filled = lines.filter(({ kind }) => kind !== "filler");
  const indexes = new Map(lines.map((line, i) => [line, i]));
  const sections: Section[] = [];
  let done = 0;
  for (let at = 0; at < filled.length - 1; at++) {
    // A size that looks like a row is believed only right after another board with a size.
    const follows = done > 0 && filled[at - 1] === lines[done - 1];
    const body = follows || !isLike(filled[at], filled[at + 1]) ? bodyBelow(filled, at) : undefined;
    if (!body) continue;
    sections.push(...unsized(lines.slice(done, indexes.get(filled[at])), true));
    sections.push({ lines: filled.slice(at, at + body.length + 1), size: body });
    at += body.length;
    done = indexes.get(filled[at])! + 1;
  }
  return sections.concat(unsized(lines.slice(done), done > 0));
}

function readSized([head, ...rows]: Line[], { width, height }: Size): Reading {
  const reading = parseGrid(rows, width);
  if (reading.board.width !== width || reading.board.height !== height) {
    throw ambiguous(head, "could be a size, but the lines below it are not all rows", "Delete it");
  }
  const note = `Took line ${head.number} for the size: ${height} rows of ${width}.`;
  return { ...reading, notes: [note, ...reading.notes ?? []] };
}

/** Refuses a size that the lines below it do not fit, which would otherwise be blamed for being a short row. */
function checkSize([head, ...rest]: LoneLine[]): void {
  const rows = rowsIn(rest), sizes = head ? sizesOf(numbersOf(head)) : [];
  if (rows.length === 0 || sizes.length === 0 || head.cells.length >= rows[0].cells.length) return;
  const size = sizes.find(({ width }) => width === rows[0].cells.length);
  if (!size && (rows[0].cells.length <= 2 * sizes[0].width || head.fields.length === 1)) return;
  const { width, height } = size ?? sizes[0];
  const odd = rows.find((row) => row.cells.length !== width);
  const found = odd ? `line ${odd.number} has ${odd.cells.length} cells` : `there are ${rows.length}`;
  throw new InputError("bad_size", `Line ${head.number} calls for ${height} rows of ${width}, but ${found}.`);
}

/** The lines as one board, whatever breaks there are between them. */
export function readWhole(lines: Line[]): Reading {
  const text = lines.map((line) => line.text).join("\n");
  return parseTathamSave(text) ?? parseId(text) ??
    parseGrid(lines.map(({ number, text }) => ({ number, text })));
}

export function readSection({ lines, size, note }: Section): Reading {
  if (size) return readSized(lines.map(({ number, text }) => ({ number, text })), size);
  checkSize(lines.filter(({ kind }) => kind !== "filler" && kind !== "words"));
  const reading = readWhole(lines);
  const notes = [...reading.notes ?? [], ...note ? [note] : []];
  const { board, key } = reading, [head, second] = rowsIn(lines);
  if (!key && second && numbersOf(head).length === board.width && startsWithSize(board)) {
    if (board.width !== board.height) {
      throw ambiguous(
        head,
        "could be the board's size or its first row",
        "If it is a size, delete it. If it is a row, write it without separators",
      );
    }
    notes.push(`Took line ${head.number} for a row. If it gives the board's size, delete it.`);
  }
  return { ...reading, notes };
}
