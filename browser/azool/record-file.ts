/** Game records as files. */
import { loadGame, writeRecord } from "../../engine/azool/game.ts";
import type { GameRecord } from "../../engine/azool/record.ts";

/** Downloads the record as one line of JSON, with its result if the game is over. */
export function saveRecord(record: GameRecord): void {
  const text = `${JSON.stringify(writeRecord(loadGame(record)))}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `azool-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
