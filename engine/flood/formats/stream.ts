/** Reads a file or a pipe of boards. Its lines come in batches: as many as have arrived together. */
import { attempt, InputError } from "../../errors.ts";
import { BoardList, isFlat } from "./list.ts";
import { findJoined, joinedBoard, onlyBoard } from "./parse.ts";
import type { Entry } from "./reading.ts";
import { marksOf, matches, type Row, rowOf } from "./row.ts";
import { MAX_TEXT, tidyLine } from "./text.ts";

/** Enough lines to show two of the largest grids. */
const SAMPLE = 100;

/** Whether rows such as `0110`, which are also square boards, stand in blocks or have a start marked. */
function showsGrids(texts: string[]): boolean {
  const blocks: Row[][] = [[]];
  for (const text of texts.slice(0, SAMPLE)) {
    const row = rowOf({ number: 0, text: tidyLine(text.slice(0, 500)) });
    if (matches(row, blocks.at(-1)![0])) blocks.at(-1)!.push(row);
    else blocks.push([row]);
  }
  const grids = blocks.filter((rows) =>
    rows.length > 1 && (rows[0].cells.length < 16 || rows.length === rows[0].cells.length)
  );
  const parted = grids.length > 1 && blocks.some((rows) => rows.length === 1);
  return parted || grids.flat().some((row) => marksOf(row).length > 0);
}

/** The entries of a text, and last, if its boards would also make one grid, how many they were. */
export async function* readList(
  batches: AsyncIterable<string[]>,
): AsyncGenerator<Entry | { parted: number }> {
  let list: BoardList | undefined, number = 0, boards = 0;
  const head: string[] = [];
  const counted = (entries: Entry[]): Entry[] => {
    boards += entries.filter((entry) => "reading" in entry).length;
    return entries;
  };
  for await (const batch of batches) {
    list ??= new BoardList(showsGrids(batch) ? "grids" : "lines");
    for (const raw of batch) {
      if (++number <= SAMPLE) head.push(raw);
      const text = attempt(() => tidyLine(raw));
      yield* text instanceof InputError
        ? [{ line: number, error: text }]
        : counted(list.add({ number, text }));
    }
  }
  yield* counted((list ?? new BoardList("lines")).end());
  const joined = boards > 1 && number <= SAMPLE && joinedBoard(head.join("\n"))?.board;
  if (joined && !(joined.height === boards && isFlat(joined.width, boards))) yield { parted: boards };
}

/** All of the input as one board. */
export async function* readGrid(batches: AsyncIterable<string[]>): AsyncGenerator<Entry> {
  let text = "";
  for await (const batch of batches) {
    text += `${batch.join("\n")}\n`;
    if (text.length > MAX_TEXT) break;
  }
  const found = findJoined(text), [doubt] = found.doubts;
  // Asking for a grid says that a line of numbers is one of its rows.
  if (doubt) yield doubt.kind === "size" ? { line: doubt.line, reading: doubt.readings[0] } : { doubt };
  else yield { line: 1, reading: onlyBoard(found) };
}
