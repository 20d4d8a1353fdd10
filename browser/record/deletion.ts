import { holdOutbox } from "./outbox.ts";
import { clearStoredData } from "../site/storage.ts";

const ANSWER_MS = 30_000;
export const AFTER_DELETION = "/stats?done=deleted";

/**
 * Deletes the player's record, and only then what this device holds. Rejects, with nothing cleared, unless the server
 * confirms it. The outbox waits meanwhile, since a game sent just afterward would begin a new record.
 */
export function deleteEverything(): Promise<void> {
  return holdOutbox(async () => {
    const body = new URLSearchParams({ confirm: "delete" });
    const { url } = await fetch("/stats/delete", {
      method: "POST",
      body,
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    if (!url.endsWith(AFTER_DELETION)) throw new Error("The server did not confirm the deletion.");
    clearStoredData();
  });
}
