/** `deno task remove ID`: removes a table or a group, which show names that people typed. Safe while serving. */
import { existsSync } from "node:fs";
import { InputError, quote } from "../engine/errors.ts";
import { orExit } from "../server/process/lifecycle.ts";
import { isKvFile, openKv } from "../server/process/services.ts";
import { readSettings } from "../server/process/settings.ts";
import { Db, StoreUnavailable } from "../store/db.ts";
import { removeGroup } from "../store/groups/groups.ts";
import { removeTable } from "../store/tables/rows.ts";

function parseId(text: string): string {
  const id = /\b[0-9a-f]{32}\b/.exec(text.toLowerCase())?.[0];
  if (id) return id;
  throw new InputError(
    "bad_id",
    `An ID is the 32 letters and digits in a link, and ${quote(text)} has none.`,
  );
}

async function remove(db: Db, id: string): Promise<"table" | "group"> {
  try {
    if (await removeTable(db, id)) return "table";
    if (await removeGroup(db, id)) return "group";
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    throw new InputError("failed", `The database cannot be reached: ${error.message}`);
  }
  throw new InputError("not_found", `There is no table or group with the ID ${id}.`);
}

await orExit(async () => {
  if (Deno.args.length !== 1) {
    throw new InputError("usage", "Usage: deno task remove ID (or the link with it)");
  }
  const id = parseId(Deno.args[0]);
  const { kvPath } = readSettings();
  // Opening a mistyped path would make a new, empty database.
  if (isKvFile(kvPath) && !existsSync(kvPath)) {
    throw new InputError("no_file", `KV_PATH "${kvPath}" is not a file on this machine.`);
  }
  using kv = await openKv(kvPath);
  console.log(`Removed the ${await remove(new Db(kv), id)} ${id}.`);
});
