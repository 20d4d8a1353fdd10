/** Game records as files. */
import { loadGame, writeTranscript } from "../../engine/azool/game.ts";
import { moveCount, type Transcript } from "../../engine/azool/transcript.ts";

/** Such as `azool-2026-03-14-213005-move-12.json`, by the device's clock. */
export function recordFileName(record: Transcript, now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const [date, time] = local.slice(0, 19).split("T");
  return `azool-${date}-${time.replaceAll(":", "")}-move-${moveCount(record)}.json`;
}

/** Downloads the record as one line of JSON, with its result if the game is over. */
export function saveTranscript(record: Transcript): void {
  const text = `${JSON.stringify(writeTranscript(loadGame(record)))}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = recordFileName(record, new Date());
  link.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
