/** Reads any number of boards, each a line or a grid, as the lines arrive. */
import { InputError } from "../../errors.ts";
import type { Reading } from "./grid.ts";
import { attempt, type LineReading, type LoneLine, loneLine, readLine, readStated } from "./line.ts";
import { readSection, type Section, sectionsOf } from "./sections.ts";
import { numbersOf, sizesOf } from "./sizes.ts";
import { type Line, MAX_TEXT, skipNote } from "./text.ts";

/** `line` is missing where the entry is about the whole input. `words` is a line that cannot hold cells. */
export type Entry =
  | { line?: number; reading: Reading }
  | { line?: number; error: InputError; words?: Line }
  | { note: string };

export function entryOf(result: Reading | InputError, line?: number): Entry {
  return result instanceof InputError ? { line, error: result } : { line, reading: result };
}

export class BoardList {
  /** How many boards have stood on a line of their own, and the lengths of those that could be rows. */
  private listed = 0;
  private readonly rowLengths = new Set<number | undefined>();
  /** The lines since the last such board. They may be grids, so their errors wait. */
  private held: LoneLine[] = [];
  private heldLength = 0;
  private readonly alone = new WeakMap<LoneLine, LineReading>();
  /** The last line that could be a size, and the rows since. */
  private sized: { numbers: number[]; rows: number } = { numbers: [], rows: 0 };
  private previous?: LoneLine;
  private grids = 0;

  /** `preferRows` settles what a line such as `0110` is: a row of a grid, or a 2x2 board. */
  constructor(private readonly preferRows: boolean) {}

  /** Takes the next tidy line, and gives what it completes. */
  *add(next: Line): Generator<Entry> {
    const stated = readStated(next);
    if (stated && !(stated instanceof InputError)) return yield* this.list(stated, next.number);
    const line = loneLine(next);
    if (line.kind !== "filler") {
      const alone = stated ? { reading: stated, maybeRow: false } : readLine(line);
      const { reading, maybeRow } = alone;
      if (!(reading instanceof InputError) && !(maybeRow && this.preferRows) && !this.continuesGrid(line)) {
        return yield* this.list(reading, line.number, maybeRow ? line.cells.length : undefined);
      }
      this.alone.set(line, alone);
      const numbers = numbersOf(line);
      this.sized = numbers.length > 0 ? { numbers, rows: 0 } : { ...this.sized, rows: this.sized.rows + 1 };
    }
    this.previous = line;
    this.held.push(line);
    this.heldLength += line.text.length + 1;
    if (this.heldLength > MAX_TEXT) yield* this.makeRoom();
  }

  *end(): Generator<Entry> {
    const sections = sectionsOf(this.held);
    if (this.listed + this.grids + sections.length === 0) sections.push({ lines: [] });
    yield* this.read(sections, this.listed + this.grids === 0 && sections.length === 1);
  }

  /** Whether the lines that were each read as a board would also make a grid. */
  get mayBeGrid(): boolean {
    const [length] = this.rowLengths;
    if (this.rowLengths.size !== 1 || length === undefined || this.listed < 2) return false;
    return length < 16 || this.listed % length === 0;
  }

  /** Whether a size or a row above calls for this line, although it is a board by itself. */
  private continuesGrid({ cells: { length } }: LoneLine): boolean {
    const { numbers, rows } = this.sized;
    const calledFor = sizesOf(numbers).some(({ width, height }) =>
      length === width ? rows < height : length === width * height && rows === 0 && numbers.length > 1
    );
    return calledFor ||
      this.listed === 0 && this.previous?.kind === "row" && this.previous.cells.length === length;
  }

  /** Whether a line above a listed board is a title, the names of columns, a count of boards or the board's side. */
  private isHeading(line: LoneLine, { board }: Reading): boolean {
    const isFirst = this.listed === 0, numbers = numbersOf(line);
    if (numbers.length === 1) return isFirst || numbers[0] === board.width;
    if (isFirst && line.kind === "words" && this.alone.get(line)!.maybeRow) return true;
    return /^\W*(?:side|size)\W+(?:cells|board)\b/i.test(line.text);
  }

  private *list(reading: Reading, line: number, rowLength?: number): Generator<Entry> {
    const filled = this.held.filter(({ kind }) => kind !== "filler");
    const skipped = filled.filter((held) => numbersOf(held).length > 0).length < 2 &&
      filled.every((held) => this.isHeading(held, reading));
    const sections = skipped ? [{ lines: filled, skipped }] : sectionsOf(this.held);
    this.listed++;
    this.rowLengths.add(rowLength);
    this.hold([]);
    this.sized = { numbers: [], rows: 0 };
    yield* this.read(sections);
    yield { line, reading };
  }

  private hold(lines: LoneLine[]): void {
    this.held = lines;
    this.heldLength = lines.reduce((sum, { text }) => sum + text.length + 1, 0);
  }

  /** Reads all but the last section, which may be unfinished, so that memory stays bounded. */
  private *makeRoom(): Generator<Entry> {
    const sections = sectionsOf(this.held);
    this.hold(sections.at(-1)?.lines ?? []);
    if (this.heldLength > MAX_TEXT / 2) this.hold([]);
    else sections.pop();
    yield* this.read(sections);
  }

  private *read(sections: Section[], isAll = false): Generator<Entry> {
    for (const section of sections) {
      const lines = section.lines.filter(({ kind }) => kind !== "filler");
      if (section.skipped) {
        yield* lines.map((line) => ({ note: skipNote(line) }));
        continue;
      }
      const result = attempt(() => readSection(section));
      if (this.isListed(lines, section, result)) yield* lines.map((line) => this.entryAlone(line));
      else {
        this.grids++;
        yield entryOf(result, isAll ? undefined : lines[0].number);
      }
    }
  }

  /** Whether a section is better told line by line: in a list, two bad boards must not pass for a grid. */
  private isListed(lines: LoneLine[], { size }: Section, result: Reading | InputError): boolean {
    if (size) return false;
    if (result instanceof InputError) {
      return this.listed > 0 || lines.some((line) => !this.alone.get(line)!.maybeRow);
    }
    const { width, height, par } = result.board;
    // A few lines of 16, 25 or 36 cells are likelier to be square boards than the rows of so flat a grid.
    const areBoards = lines.every((line) => !(this.alone.get(line)!.reading instanceof InputError));
    if (areBoards && width >= 16 && height * 3 <= width) return true;
    return this.listed > 0 && (lines.length === 1 || width !== height && par === null);
  }

  private entryAlone(line: LoneLine): Entry {
    const { reading, maybeRow } = this.alone.get(line)!;
    if (!(reading instanceof InputError)) return { line: line.number, reading };
    return { line: line.number, error: reading, words: maybeRow && line.kind === "words" ? line : undefined };
  }
}
