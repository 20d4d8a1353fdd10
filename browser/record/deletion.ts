import { request } from "../site/request.ts";
import { clearStoredData } from "../site/storage.ts";
import { outbox } from "./outbox.ts";

const DEADLINE_MS = 30_000;
export const AFTER_DELETION = "/stats?done=deleted";

/**
 * Deletes the player's record and cookies, and only then what this device has stored. Resolves to false, with nothing
 * cleared, unless the server confirms it. The outbox waits meanwhile, since a game sent just afterward would begin a
 * new record.
 */
export function deleteEverything(): Promise<boolean> {
  return outbox().hold(async () => {
    const form = new URLSearchParams({ confirm: "delete" });
    const outcome = await request<string>("/stats/delete", form, { deadlineMs: DEADLINE_MS });
    const deleted = outcome.state === "answered" && outcome.answer.endsWith(AFTER_DELETION);
    if (deleted) clearStoredData();
    return deleted;
  });
}
