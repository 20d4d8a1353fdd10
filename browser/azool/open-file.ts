/** Reading the game records in a file that the player chose. */
import { type Entry, readTranscripts } from "../../engine/azool/transcript-text.ts";
import { InputError } from "../../engine/errors.ts";
import { decodeFile } from "../../engine/text-file.ts";

/** About a thousand games, each of which is replayed on the page's own thread. */
const MAX_FILE_MB = 5;
/** Control characters but for white space, which every picture or archive has. */
const BINARY = /[^\P{Cc}\s]/u;

/** Has at least one entry. Throws an `InputError` for a file that is too large, not text or empty. */
export async function openTranscriptFile(file: Blob): Promise<Entry[]> {
  if (file.size > MAX_FILE_MB * 1e6) {
    throw new InputError("too_long", `The file is larger than ${MAX_FILE_MB} MB. One game takes about 5 KB.`);
  }
  const text = decodeFile(new Uint8Array(await file.arrayBuffer()));
  const entries = readTranscripts(text);
  if (BINARY.test(text) && !entries.some((entry) => "game" in entry)) {
    throw new InputError(
      "bad_record",
      "This file is not text. A game record is the .json file that Save writes.",
    );
  }
  if (entries.length === 0) throw new InputError("bad_record", "The file holds no game record.");
  return entries;
}
