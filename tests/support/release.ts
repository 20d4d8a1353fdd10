/**
 * What the second release stored, in tests/fixtures/release-2.
 *
 * - Ana has won levels, puzzles and three daily boards in a row. She founded both groups and opened every table.
 * - Ben has 135 games, of which the oldest are the daily boards of this Monday and Tuesday. He resigned at one table,
 *   is invited to a rematch, and lost his seat at another to the heir. The claimant is asking for a third.
 * - Cy has just paired a phone, and 62 of its games have yet to be merged. It was the phone that joined the groups.
 */
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import server from "../fixtures/release-2/server.json" with { type: "json" };

export const RELEASE = server;
export const RELEASE_FILES = new URL("../fixtures/release-2/", import.meta.url);

/** A copy of the database, deleted when disposed. Set the clock to `RELEASE.savedAt` before opening it. */
export function copyReleasedKv(): Disposable & { path: string } {
  const folder = Deno.makeTempDirSync({ prefix: "color-match-" }), path = join(folder, "kv.db");
  Deno.copyFileSync(new URL("kv.db", RELEASE_FILES), path);
  // KV deletes expired rows by the real clock, which a test cannot set. The app checks each row's own expiry.
  const file = new DatabaseSync(path);
  file.exec("update kv set expiration_ms = -1");
  file.close();
  return { path, [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }) };
}
