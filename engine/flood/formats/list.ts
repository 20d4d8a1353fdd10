/** Reads text with a board on each line, as the lines arrive. Text with no such line is read as one grid. */
import { InputError } from "../../errors.ts";
import { parseBoard, parseBoardLine, type Reading } from "./parse.ts";
import { MAX_TEXT } from "./text.ts";

/** `line` is missing where the entry is about the whole input. */
export type Entry =
  | { line?: number; reading: Reading }
  | { line?: number; error: InputError }
  | { note: string };

function readWhole(text: string): { reading: Reading } | { error: InputError } {
  try {
    return { reading: parseBoard(text) };
  } catch (error) {
    if (error instanceof InputError) return { error };
    throw error;
  }
}

/** All of the input as one board. */
export async function* readGrid(lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  let text = "";
  for await (const line of lines) if ((text += `${line}\n`).length > MAX_TEXT) break;
  yield readWhole(text);
}

export async function* readList(lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  // Until a whole board shows that this is a list, the lines so far may be a grid, so their errors wait.
  let head: string | undefined = "";
  const waiting: Entry[] = [];
  const rowLengths = new Set<number | undefined>();
  let line = 0, boards = 0, maybeGrid = true;
  for await (const text of lines) {
    line++;
    const result = parseBoardLine(text);
    if (head !== undefined) head += `${text}\n`;
    if (result.kind === "error") {
      waiting.push({ line, error: result.error });
      maybeGrid &&= result.maybeRow;
    }
    if (result.kind === "board" || (head?.length ?? 0) > MAX_TEXT) head = undefined;
    if (head === undefined) yield* waiting.splice(0);
    if (result.kind !== "board") continue;
    boards++;
    rowLengths.add(result.rowLength);
    yield { line, reading: result.reading };
  }

  const [rowLength] = rowLengths;
  if (head !== undefined) {
    const whole = readWhole(head);
    const code = "error" in whole && whole.error.code;
    const isList = code === "not_a_board" || code === "many_boards" || !maybeGrid || waiting.length === 1;
    if (code && isList && waiting.length > 0) yield* waiting;
    else {
      if ("reading" in whole && waiting.length > 1) {
        const { width, height } = whole.reading.board;
        yield {
          note: `No line is a board by itself, so the input was read as one ${width}x${height} board.`,
        };
      }
      yield whole;
    }
  } else if (rowLengths.size === 1 && rowLength && boards > 1 && (rowLength < 16 || boards === rowLength)) {
    yield { note: `Each line was read as a board. If they are the rows of one grid, use --grid.` };
  }
}
