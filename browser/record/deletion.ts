import { clearStoredData } from "../site/storage.ts";
import { outbox } from "./outbox.ts";
import { postPatiently } from "./transfer.ts";

const ATTEMPTS = 3;
const AFTER_DELETION = "/stats?done=deleted";

/**
 * Deletes the player's record and cookies, and only then what this device has stored. A lost answer is asked for
 * again. Resolves to the page that says what happened, or to undefined if no answer comes: the record may then be gone or not. The outbox waits
 * meanwhile, since a game sent just afterward would begin a new record.
 */
export function deleteEverything(): Promise<string | undefined> {
  return outbox().hold(async () => {
    const form = new URLSearchParams({ confirm: "delete" });
    const address = await postPatiently<string>("/stats/delete", form, ATTEMPTS).catch(() => undefined);
    if (address?.endsWith(AFTER_DELETION)) clearStoredData();
    return address;
  });
}
