/** Reads the boards in a text that was pasted or uploaded. It throws nothing but `InputError`. */
import { InputError } from "../../errors.ts";
import { MAX_SIDE } from "../limits.ts";
import type { Reading } from "./grid.ts";
import { parseId, parseTableLine, parseTathamSave } from "./ids.ts";
import { attempt, loneLine } from "./line.ts";
import { BoardList, type Entry } from "./list.ts";
import { readWhole, sectionsOf } from "./sections.ts";
import { isFiller, type Line, linesOf, skipNote } from "./text.ts";

export type { Reading };

/** The most boards that one text offers. Reading stops there, which bounds its cost. */
export const MAX_BOARDS = 12;
/** Far more than the rows of that many boards, however many titles stand above them. */
const MAX_LINES = 1200;

export interface Found {
  boards: (Reading & { line: number })[];
  /** Whether more boards follow these. */
  more: boolean;
  /** Why some lines gave no board. */
  errors: InputError[];
  /** The lines between the boards that were skipped. */
  notes: string[];
}

/** Drops all but the first of several filler lines, so that only real lines count toward the limit. */
function compactLines(text: string): Line[] {
  return linesOf(text).filter((line, i, all) =>
    i === 0 || !isFiller(line.text) || !isFiller(all[i - 1].text)
  );
}

function tooManyRows(): InputError {
  return new InputError("bad_size", `There are too many rows: a board has at most ${MAX_SIDE}.`);
}

function* entriesOf(lines: Line[]): Generator<Entry> {
  const saved = parseTathamSave(lines.map((line) => line.text).join("\n"));
  if (saved) return yield { reading: saved };
  const list = new BoardList(true);
  for (const line of lines.slice(0, MAX_LINES)) yield* list.add(line);
  yield* list.end();
  if (lines.length > MAX_LINES) yield { error: tooManyRows() };
}

/** Every different board in `text`, up to `MAX_BOARDS`, and what else stood there. */
export function findBoards(text: string): Found {
  const found: Found = { boards: [], more: false, errors: [], notes: [] };
  const refused: { line?: number; error: InputError; words?: Line }[] = [];
  const seen = new Set<string>();
  const lines = compactLines(text);
  let count = 0;
  for (const entry of entriesOf(lines)) {
    if ("note" in entry) found.notes.push(entry.note);
    else if ("error" in entry) refused.push(entry);
    else if (++count > MAX_BOARDS) {
      found.more = true;
      break;
    } else {
      const key = JSON.stringify(entry.reading.board);
      if (!seen.has(key)) found.boards.push({ ...entry.reading, line: entry.line ?? 1 });
      seen.add(key);
    }
  }
  // People write around an ID, and a shared result has colored squares above its link.
  const linked = found.boards.some((reading) => reading.link);
  const isList = found.boards.length > 0 || refused.length > 1;
  const hasCells = found.boards.length > 0 || refused.some(({ words }) => !words);
  for (const { line, error, words } of refused) {
    const skipped = linked ? lines.find(({ number }) => number === line) : words;
    if (skipped && hasCells) found.notes.push(skipNote(skipped));
    else {found.errors.push(
        line && isList ? new InputError(error.code, `Line ${line}: ${error.message}`) : error,
      );}
  }
  return found;
}

/** The only board that was found. Throws if there are several, or if a line was refused. */
export function onlyBoard({ boards, more, errors, notes }: Found): Reading {
  if (boards.length > 1) {
    const [first, second] = boards;
    throw new InputError(
      "many_boards",
      `Lines ${first.line} and ${second.line} each hold a whole board. Choose one at a time.`,
    );
  }
  if (more) throw new InputError("many_boards", "The text holds many boards. Choose one at a time.");
  if (errors.length > 0) throw errors[0];
  return { ...boards[0], notes: [...notes, ...boards[0].notes ?? []] };
}

/** The one board that `text` holds, in any format. */
export function parseBoard(text: string): Reading {
  return onlyBoard(findBoards(text));
}

/** All the rows of `text` as one board, whatever empty lines part them. */
export function parseJoined(text: string): Reading {
  const lines = compactLines(text);
  if (lines.length > MAX_LINES) throw tooManyRows();
  // IDs and sizes say where their boards end, so those are never joined.
  const hasSize = sectionsOf(lines.map(loneLine)).some((section) => section.size);
  if (hasSize || lines.some((line) => attempt(() => parseId(line.text) ?? parseTableLine(line.text)))) {
    return parseBoard(text);
  }
  return readWhole(lines);
}
