/** Reads a file or a pipe of boards. Its lines come in batches: as many as have arrived together. */
import { InputError } from "../../errors.ts";
import { attempt, type LoneLine, loneLine } from "./line.ts";
import { BoardList, type Entry, entryOf } from "./list.ts";
import { parseJoined } from "./parse.ts";
import { MAX_TEXT, tidyLine } from "./text.ts";

/** Enough lines to show two of the largest grids. */
const SAMPLE = 100;

/** Whether rows such as `0110`, which are also square boards, stand in blocks or have a start marked. */
function showsGrids(texts: string[]): boolean {
  const runs: LoneLine[][] = [[]];
  for (const text of texts.slice(0, SAMPLE)) {
    const line = loneLine({ number: 0, text: tidyLine(text.slice(0, 500)) });
    if (line.kind === "row") runs.at(-1)!.push(line);
    else runs.push([]);
  }
  const grids = runs.filter((run) => {
    const width = run.at(0)?.cells.length ?? 0;
    return run.length > 1 && run.every((row) => row.cells.length === width) &&
      (width < 16 || run.length === width);
  });
  return grids.length > 1 || grids.flat().some((row) => row.marks > 0);
}

export async function* readList(batches: AsyncIterable<string[]>): AsyncGenerator<Entry> {
  let list: BoardList | undefined, number = 0;
  for await (const batch of batches) {
    list ??= new BoardList(showsGrids(batch));
    for (const raw of batch) {
      number++;
      const text = attempt(() => tidyLine(raw));
      yield* text instanceof InputError ? [entryOf(text, number)] : list.add({ number, text });
    }
  }
  list ??= new BoardList(false);
  yield* list.end();
  if (list.mayBeGrid) {
    yield { note: "Each line was read as a board. If they are the rows of one grid, use --grid." };
  }
}

/** All of the input as one board. */
export async function* readGrid(batches: AsyncIterable<string[]>): AsyncGenerator<Entry> {
  let text = "";
  for await (const batch of batches) {
    text += `${batch.join("\n")}\n`;
    if (text.length > MAX_TEXT) break;
  }
  yield entryOf(attempt(() => parseJoined(text)));
}
