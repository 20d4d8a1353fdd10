/** Transcripts from a file or from standard input, as they arrive. */
import { type Entry, TranscriptReader } from "../../engine/azool/transcript-text.ts";
import { checkIsText } from "../../engine/errors.ts";
import { decode, openInput } from "../input.ts";

/** The path `-` is standard input. */
export async function* entriesOf(path: string): AsyncGenerator<Entry> {
  const reader = new TranscriptReader();
  for await (const chunk of decode(await openInput(path))) {
    yield* reader.read(checkIsText(chunk));
    if (reader.stopped) return;
  }
  yield* reader.end();
}
