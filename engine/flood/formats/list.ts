/** Reads any number of boards, each a line or a run of rows, as the lines arrive. */
import { attempt, InputError } from "../../errors.ts";
import { MAX_SIDE } from "../limits.ts";
import { readRun } from "./doubts.ts";
import { rowWithin } from "./edges.ts";
import { readAlone, unfold } from "./grid.ts";
import { parseDigits, parseId, parseTableLine, parseTathamSave } from "./ids.ts";
import { asCells, notABoard, readLone } from "./lone.ts";
import { isProse } from "./palette.ts";
import { type Entry, entryOf, leftOut, type Reading } from "./reading.ts";
import { countsUp, isSeparated, marksOf, matches, type PlacedLine, type Row, rowOf } from "./row.ts";
import { type Run, runsOf } from "./runs.ts";
import { isLike, numbersOf, sizesOf } from "./sizes.ts";
import { isFiller, isTableRule, type Line, MAX_TEXT, withoutFigures } from "./text.ts";

/** The most lines that are held at once: far more than the largest board with its titles. */
const MAX_HELD = 500;
/** Longer than the ID of the largest board. */
const MAX_ID = 2000;

/** A few lines of 16, 25 or 36 cells are likelier to be square boards than the rows of so flat a grid. */
export function isFlat(width: number, height: number): boolean {
  return width >= 16 && height * 3 <= width && Number.isInteger(Math.sqrt(width));
}

export class BoardList {
  /** The lines since the last board that stood on a line of its own. */
  private held: Row[] = [];
  /** Those of them that are IDs with a fault, or the start of a wrapped one. */
  private readonly faults = new WeakMap<Row, InputError>();
  private above: PlacedLine["above"];
  /** The fields so far of a game that Tatham's Flood saved. */
  private saved = "";
  private listed = false;
  private hasCells = false;

  /** What is expected settles whether a line such as `0110` is a 2x2 board or a row, and whether gaps count. */
  constructor(private readonly expected: "lines" | "grids" | "one grid") {}

  /** Takes the next tidy line, and gives what it completes. */
  *add({ number, text }: Line): Generator<Entry> {
    if (isFiller(text)) return void (this.above = isTableRule(text) ? this.above ?? "rule" : "gap");
    const { above } = this, previous = this.held.at(-1);
    this.above = undefined;
    if (/^SAVEFILE:/.test(text) || this.saved && /^[A-Z]+ ?:\d+:/.test(text)) {
      this.saved = `${/^SAVEFILE/.test(text) ? "" : this.saved.slice(0, MAX_TEXT)}${text}\n`;
      if (/^DESC/.test(text)) yield* this.list(attempt(() => parseTathamSave(this.saved)), number);
      return;
    }
    const stated = attempt(() => parseDigits(text.trim()) ?? parseId(text));
    if (stated && !(stated instanceof InputError)) return yield* this.list(stated, number);
    const line = rowOf({ number, text, above });
    // A label below a line that has none opens a new message in a chat.
    if (line.label && !previous?.label) line.above = "gap";
    if (line.above === "gap" && this.expected === "one grid") line.above = undefined;
    const inTable = !stated && !matches(line, previous) && attempt(() => parseTableLine(text));
    if (inTable) return yield* this.list(inTable, number);
    const whole = !stated && this.standsAlone(line) && attempt(() => readAlone(asCells(line) ?? line));
    if (whole && !(whole instanceof InputError)) return yield* this.list(whole, number);
    if (stated) this.faults.set(line, stated);
    this.held.push(stated ? Object.assign(line, { notation: undefined, cells: [] }) : line);
    if (!stated) yield* this.unwrap();
    const length = this.held.reduce((sum, { text }) => sum + text.length, 0);
    if (this.held.length > MAX_HELD || length > MAX_TEXT) yield* this.makeRoom();
  }

  *end(): Generator<Entry> {
    const entries = this.read(this.held), [first] = this.held;
    if (this.hasCells || entries.some((entry) => !("note" in entry))) return yield* entries;
    yield {
      error: first
        ? notABoard(first)
        : new InputError("empty", "There is no board here: the text has no cells.", { reason: "noCells" }),
    };
  }

  /** Whether a line is a whole board, if it is any, and not a row. */
  private standsAlone(line: Row): boolean {
    const { cells, text, notation } = line, previous = this.held.at(-1);
    const size = this.held.findLast((held) => numbersOf(held).length > 0);
    const rows = this.held.length - 1 - this.held.lastIndexOf(size!);
    const calledFor = size &&
      sizesOf(size).some(({ width, height }) =>
        cells.length === width ? rows < height : cells.length === width * height && rows === 0
      );
    const isHeading = numbersOf(line).length > 0 || countsUp(line.fields);
    if (calledFor || isHeading || notation && isProse(cells, notation)) return false;
    if (/\/|\\n|[\])}] ?,? ?[[({]/.test(text) && withoutFigures(text) === text && unfold(line)) return true;
    if (cells.length > MAX_SIDE) return true;
    if (
      this.expected !== "lines" || !notation || isSeparated(line) || line.label || marksOf(line).length > 0
    ) return false;
    if (this.listed || !previous || line.above === "gap") return true;
    return !(matches(line, asCells(previous)) || rowWithin(previous, [line]));
  }

  /** Mail and terminals wrap long IDs, so one that is cut short may end on the latest line. */
  private *unwrap(): Generator<Entry> {
    const at = this.held.findLastIndex((line) => this.faults.has(line));
    const text = at < 0 ? "" : this.held.slice(at).map((line) => line.text).join("\n");
    const reading = text.length < MAX_ID && attempt(() => parseId(text));
    if (reading && !(reading instanceof InputError)) {
      yield* this.list(reading, this.held.splice(at)[0].number);
    }
  }

  private *list(result: Reading | InputError, line: number): Generator<Entry> {
    yield* this.read(this.held.splice(0), true);
    this.listed = this.hasCells = true;
    yield entryOf(result, line);
  }

  /** Reads all but the last run, which may be unfinished, so that memory stays bounded. */
  private *makeRoom(): Generator<Entry> {
    const runs = runsOf(this.held), [first] = this.held;
    if (runs.length < 2) {
      const [entry] = this.read(this.held).filter((entry) => "error" in entry);
      const { message, facts } = entry?.error ?? notABoard(first), lines = this.held.length;
      throw new InputError(
        "no_boards",
        `Gave up after ${lines} lines without a board, from line ${first.number} on. ${message}`,
        { reason: "gaveUp", lines, line: first.number, cause: facts },
      );
    }
    yield* this.read(this.held.splice(0, runs.at(-2)!.to));
  }

  private read(lines: Row[], beforeBoard = false): Entry[] {
    const inList = this.listed || beforeBoard;
    const runs = runsOf(lines).filter((run) => !this.isList(run, inList));
    const entries = lines.flatMap((line, at): Entry[] => {
      const run = runs.find(({ to }) => at < to);
      if (!run || at < run.from) {
        return [this.entryAlone(line, runs.length > 0 ? "grid" : inList ? "list" : undefined)];
      }
      return at === run.from ? [readRun(run)] : [];
    });
    this.hasCells ||= runs.length > 0;
    return entries;
  }

  /** Whether a run is better read line by line. In a list, two bad boards must not pass for a grid. */
  private isList({ rows, width }: Run, inList: boolean): boolean {
    const { length } = rows[0].cells;
    if (width || rows.length === length || this.expected === "one grid") return false;
    return inList ||
      isFlat(length, rows.length) &&
        rows.every((row) => isLike(row, rows[0]) && row.fields.length === 1 && !row.label);
  }

  private entryAlone(line: Row, beside?: "grid" | "list"): Entry {
    const result = this.faults.get(line) ?? readLone(line, beside);
    if (result) return entryOf(result, line.number);
    // A program that lists boards one to a line expects an answer or an error for each.
    const isHeading = numbersOf(line).length > 0 || /^\W*(?:side|size)\W+(?:cells|board)\b/i.test(line.text);
    const isOwed = this.listed && this.expected === "lines" && beside !== "grid" && !isHeading;
    return isOwed ? entryOf(notABoard(line), line.number) : { note: leftOut(line) };
  }
}
