/** Transcripts from a file or from standard input, as they arrive. */
import {
  type Entry,
  LINE_BREAK,
  MAX_CHARACTERS,
  TranscriptReader,
} from "../../engine/azool/transcript-text.ts";
import { openInput, readLines } from "../input.ts";

/** The path `-` is standard input. */
export async function* entriesOf(path: string): AsyncGenerator<Entry> {
  const reader = new TranscriptReader();
  for await (const lines of readLines(await openInput(path), LINE_BREAK, MAX_CHARACTERS)) {
    for (const line of lines) yield* reader.read(line);
  }
  yield* reader.end();
}
