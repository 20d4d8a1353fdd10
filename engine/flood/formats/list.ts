/** Reads any number of boards, each a line or a run of rows, as the lines arrive. */
import { attempt, InputError, quote } from "../../errors.ts";
import { MAX_SIDE } from "../limits.ts";
import { readRun } from "./alternatives.ts";
import { rowWithin } from "./edges.ts";
import { parseDigits, parseId, parseTableLine, parseTathamSave } from "./ids.ts";
import { asCells, notABoard, readLine, unfold } from "./line.ts";
import { numbersOf, sizesOf } from "./margins.ts";
import { isProse } from "./palette.ts";
import { type Entry, entryOf, leftOut, type Reading } from "./reading.ts";
import { refusal } from "./refusals.ts";
import { countsUp, isBare, isLike, marksOf, matches, type PlacedLine, type Row, rowOf } from "./row.ts";
import { type Run, runsOf } from "./runs.ts";
import { isFiller, isTableRule, type Line, MAX_TEXT, withoutFigures } from "./text.ts";

/** The most lines that are held at once: far more than the largest board with its titles. */
const MAX_HELD = 500;
/** Beside a grid, fewer cells than a 4x4 board has are likelier a title than another board. */
const MIN_BESIDE_GRID = 16;
const REST_OF_ID = /^\s*[\d,;]+\s*$/;

/** A few lines of 16, 25 or 36 cells are likelier to be square boards than the rows of so flat a grid. */
export function isFlat(width: number, height: number): boolean {
  return width >= 16 && height * 3 <= width && Number.isInteger(Math.sqrt(width));
}

/** The board that a line in no run is. Undefined for words, and for numbers or headings beside boards. */
function readLone(line: Row, beside?: "grid" | "list"): Reading | undefined {
  const id = parseId(line.text), numbers = numbersOf(line).length, cells = asCells(line);
  if (id) return id;
  if (numbers > 1 && sizesOf(line).length > 0) throw refusal("wrongSize", { text: quote(line.text) });
  if (beside && (numbers === 1 || countsUp(line.fields))) return undefined;
  const isNoWord = isBare(line) && (line.notation === "digits" || line.notation === "emoji");
  if (beside === "grid" && !isNoWord && line.cells.length < MIN_BESIDE_GRID) return undefined;
  return cells || !beside && unfold(line) ? readLine(cells ?? line) : undefined;
}

export class BoardList {
  /** The lines since the last board that stood on a line of its own. */
  private held: Row[] = [];
  private above: PlacedLine["above"];
  /** The fields so far of a game that Tatham's Flood saved. */
  private saved = "";
  private listed = false;
  private hasRuns = false;

  /** What is expected settles whether a line such as `0110` is a 2x2 board or a row, and whether gaps count. */
  constructor(private readonly expected: "lines" | "grids" | "one grid") {}

  /** Takes the next tidy line, and gives what it completes. */
  add({ number, text }: Line): Entry[] {
    const { above } = this, previous = this.held.at(-1);
    this.above = !isFiller(text) ? undefined : isTableRule(text) ? above ?? "rule" : "gap";
    if (this.above) return [];
    if (/^SAVEFILE:/.test(text) || this.saved && /^[A-Z]+ ?:\d+:/.test(text)) {
      this.saved = `${/^SAVEFILE/.test(text) ? "" : this.saved.slice(0, MAX_TEXT)}${text}\n`;
      return /^DESC/.test(text) ? this.list(attempt(() => parseTathamSave(this.saved)), number) : [];
    }
    // What fails as an ID is held, since it may be a label and a row, as `3x3: 012` is.
    const id = attempt(() => !previous && parseDigits(text.trim()) || parseId(text));
    if (id && !(id instanceof InputError)) return this.list(id, number);
    const wrapped = this.wrappedId(text);
    if (wrapped) return this.list(wrapped.reading, this.held.splice(wrapped.from)[0].number);
    const line = rowOf({ number, text, above });
    // A label below a line that has none opens a new message in a chat.
    if (line.label && !previous?.label) line.above = "gap";
    if (line.above === "gap" && this.expected === "one grid") line.above = undefined;
    const inTable = !id && !matches(line, previous) && attempt(() => parseTableLine(text));
    if (inTable) return this.list(inTable, number);
    const whole = !id && this.standsAlone(line) && attempt(() => readLine(asCells(line) ?? line));
    if (whole && !(whole instanceof InputError)) return this.list(whole, number);
    this.held.push(line);
    const length = this.held.reduce((sum, { text }) => sum + text.length, 0);
    return this.held.length > MAX_HELD || length > MAX_TEXT ? this.makeRoom() : [];
  }

  end(): Entry[] {
    const entries = this.read(this.held), [first] = this.held;
    if (this.listed || this.hasRuns || entries.some((entry) => !("note" in entry))) return entries;
    return [{ error: first ? notABoard(first) : refusal("noCells") }];
  }

  /** Mail and terminals wrap long IDs. This is the one that `text` completes, and the held line that begins it. */
  private wrappedId(text: string): { reading: Reading; from: number } | undefined {
    const from = this.held.findLastIndex((line) => !REST_OF_ID.test(line.text));
    const isCutShort = (line?: Row): boolean =>
      !!line && attempt(() => parseId(line.text)) instanceof InputError;
    if (!REST_OF_ID.test(text) || !isCutShort(this.held[from])) return undefined;
    const reading = attempt(() =>
      parseId([...this.held.slice(from), { text }].map(({ text }) => text.trim()).join(""))
    );
    return reading && !(reading instanceof InputError) ? { reading, from } : undefined;
  }

  /** Whether a line is a whole board, if it is any, and not a row. */
  private standsAlone(line: Row): boolean {
    const { cells, text, notation } = line, previous = this.held.at(-1);
    const at = this.held.findLastIndex((held) => numbersOf(held).length > 0),
      rows = this.held.length - 1 - at;
    const isCalledFor = at >= 0 &&
      sizesOf(this.held[at]).some(([width, height]) =>
        cells.length === width ? rows < height : cells.length === width * height && rows === 0
      );
    const isHeading = numbersOf(line).length > 0 || countsUp(line.fields);
    if (isCalledFor || isHeading || notation && isProse(cells, notation)) return false;
    if (/\/|\\n|[\])}] ?,? ?[[({]/.test(text) && withoutFigures(text) === text && unfold(line)) return true;
    if (cells.length > MAX_SIDE) return true;
    if (this.expected !== "lines" || !isBare(line) || marksOf(line).length > 0) return false;
    if (this.listed || !previous || line.above === "gap") return true;
    return !(matches(line, asCells(previous)) || rowWithin(previous, [line]));
  }

  /** A board on a line of its own ends whatever was held. */
  private list(result: Reading | InputError, line: number): Entry[] {
    const before = this.read(this.held.splice(0), true);
    this.listed = true;
    return [...before, entryOf(result, line)];
  }

  /** Reads all but the last run, which may be unfinished, so that memory stays bounded. */
  private makeRoom(): Entry[] {
    const runs = runsOf(this.held), [first] = this.held, lines = this.held.length;
    if (runs.length > 1) return this.read(this.held.splice(0, runs.at(-2)!.to));
    const { message, facts } = this.read(this.held).find((entry) => "error" in entry)?.error ??
      notABoard(first);
    throw new InputError(
      "no_boards",
      `Gave up after ${lines} lines without a board, from line ${first.number} on. ${message}`,
      { reason: "gaveUp", lines, line: first.number, cause: facts },
    );
  }

  private read(lines: Row[], inList = this.listed): Entry[] {
    const runs = runsOf(lines).filter((run) => !this.isList(run, inList));
    this.hasRuns ||= runs.length > 0;
    const beside = runs.length > 0 ? "grid" : inList ? "list" : undefined;
    return lines.flatMap((line, at) => {
      const run = runs.find(({ from, to }) => from <= at && at < to);
      return !run ? [this.entryAlone(line, beside)] : at === run.from ? [readRun(run)] : [];
    });
  }

  /** Whether a run is better read line by line. In a list, two bad boards must not pass for a grid. */
  private isList({ rows, width }: Run, inList: boolean): boolean {
    const { length } = rows[0].cells;
    if (width || rows.length === length || this.expected === "one grid") return false;
    const isString = (row: Row): boolean => isLike(row, rows[0]) && row.fields.length === 1 && !row.label;
    return inList || isFlat(length, rows.length) && rows.every(isString);
  }

  private entryAlone(line: Row, beside?: "grid" | "list"): Entry {
    // A program that lists boards one to a line expects an answer or an error for each.
    const isHeading = numbersOf(line).length > 0 || /^\W*(?:side|size)\W+(?:cells|board)\b/i.test(line.text);
    const isOwed = this.listed && this.expected === "lines" && beside !== "grid" && !isHeading;
    const result = attempt(() => readLone(line, beside)) ?? (isOwed && notABoard(line));
    return result ? entryOf(result, line.number) : { note: leftOut(line) };
  }
}
