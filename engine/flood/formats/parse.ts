/** Reads the boards in a text that was pasted or uploaded. It throws nothing but `InputError`. */
import { attempt, InputError, onLine } from "../../errors.ts";
import { BoardList } from "./list.ts";
import { type Doubt, type Entry, leftOut, type Note, type Reading } from "./reading.ts";
import { type Line, LINE_BREAK, tidyLine } from "./text.ts";

export type { Reading };

/** The most boards that one text offers. Reading stops there, which bounds its cost. */
export const MAX_BOARDS = 12;
/** Reading stops at this many errors too. */
const MAX_ERRORS = 100;

export interface Found {
  boards: (Reading & { line: number })[];
  /** Whether more boards follow these. */
  more: boolean;
  /** The lines that can be read in two ways, each with the boards that it may give. */
  doubts: Doubt[];
  /** Why some lines gave no board. */
  errors: InputError[];
  /** The lines between the boards that were left out. */
  notes: Note[];
}

function* entriesOf(lines: Line[], list: BoardList): Generator<Entry> {
  for (const line of lines) yield* list.add(line);
  yield* list.end();
}

function find(text: string, list: BoardList): Found {
  const lines = tidyLine(text).split(LINE_BREAK).map((text, i) => ({ number: i + 1, text }));
  const found: Found = { boards: [], more: false, doubts: [], errors: [], notes: [] };
  const refused: { line?: number; error: InputError }[] = [];
  const isNew = ({ board }: Reading): boolean =>
    found.boards.every((other) => JSON.stringify(other.board) !== JSON.stringify(board));
  let count = 0;
  for (const entry of entriesOf(lines, list)) {
    if ("note" in entry) found.notes.push(entry.note);
    else if ("error" in entry) refused.push(entry);
    else if (++count > MAX_BOARDS) found.more = true;
    else if ("doubt" in entry) found.doubts.push(entry.doubt);
    else if (isNew(entry.reading)) found.boards.push({ ...entry.reading, line: entry.line });
    if (found.more || refused.length === MAX_ERRORS) break;
  }
  // A shared result has colored squares above its link.
  const linked = found.boards.some((reading) => reading.link);
  for (const { line, error } of refused) {
    if (linked) found.notes.push(leftOut(lines[line! - 1]));
    else found.errors.push(count + refused.length === 1 ? error : onLine(line!, error));
  }
  return found;
}

/** Every different board in `text`, up to `MAX_BOARDS`, and what else stood there. */
export function findBoards(text: string): Found {
  return find(text, new BoardList("grids"));
}

/** The only board that was found. Throws if there are several, or if a line was refused or is in doubt. */
export function onlyBoard({ boards, more, doubts, errors, notes }: Found): Reading {
  const [doubt] = doubts, lines = boards.map(({ line }) => line).join(", ");
  if (doubt) {
    throw new InputError("ambiguous", `Line ${doubt.line} can be read in two ways. findBoards gives both.`);
  }
  if (boards.length > 1 || more) {
    throw new InputError(
      "many_boards",
      `The text holds more than one board, from lines ${lines}. Choose one.`,
    );
  }
  if (errors.length > 0) throw errors[0];
  return { ...boards[0], notes: [...notes, ...boards[0].notes ?? []] };
}

/** The one board that `text` holds, in any format. */
export function parseBoard(text: string): Reading {
  return onlyBoard(findBoards(text));
}

/** Like `findBoards`, but no gap parts one board from the next. */
export function findJoined(text: string): Found {
  return find(text, new BoardList("one grid"));
}

/** The board that all the rows of `text` make together, if they make one. */
export function joinedBoard(text: string): Reading | undefined {
  const reading = attempt(() => onlyBoard(findJoined(text)));
  return reading instanceof InputError ? undefined : reading;
}
