/** Transcripts as files: opening one that the player chose, and saving one. */
import { loadGame, writeTranscript } from "../../engine/azool/game.ts";
import { type Entry, readTranscripts } from "../../engine/azool/transcript-text.ts";
import { moveCount, type Transcript } from "../../engine/azool/transcript.ts";
import { checkIsText, InputError } from "../../engine/errors.ts";
import { readFileText } from "../site/file-text.ts";
import { saveFile } from "../site/save-file.ts";

/** About a thousand games, each of which is replayed on the page's own thread. */
const MAX_FILE_MB = 5;

/** Has at least one entry. Throws an `InputError` for a file that is too large, not text or empty. */
export async function openTranscriptFile(file: Blob): Promise<Entry[]> {
  if (file.size > MAX_FILE_MB * 1e6) {
    throw new InputError(
      "too_long",
      `The file is larger than ${MAX_FILE_MB} MB. One game takes about 5 KB.`,
      { reason: "largeFile", megabytes: MAX_FILE_MB },
    );
  }
  const entries = readTranscripts(checkIsText(await readFileText(file)));
  if (entries.length === 0) {
    throw new InputError("bad_record", "The file holds no transcript.", { reason: "noTranscript" });
  }
  return entries;
}

/** Such as `azool-2026-03-14-213005-move-12.json`, by the device's clock. */
export function transcriptFileName(transcript: Transcript, now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const [date, time] = local.slice(0, 19).split("T");
  return `azool-${date}-${time.replaceAll(":", "")}-move-${moveCount(transcript)}.json`;
}

/** Downloads the transcript as one line of JSON, with its result if the game is over. */
export function saveTranscript(transcript: Transcript): void {
  const text = `${JSON.stringify(writeTranscript(loadGame(transcript)))}\n`;
  saveFile(new Blob([text], { type: "application/json" }), transcriptFileName(transcript, new Date()));
}
