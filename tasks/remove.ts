/** `deno task remove ID`: removes a table, a group or a player's record. */
import { InputError, quote } from "../engine/errors.ts";
import { orExit } from "../server/process/lifecycle.ts";
import type { Db } from "../store/db.ts";
import { removeGroup } from "../store/groups/groups.ts";
import { removePlayer } from "../store/player/deletion.ts";
import { removeTable } from "../store/tables/rows.ts";
import { withDb } from "./database.ts";

function parseId(text: string): string {
  const id = /\b[0-9a-f]{32}\b/.exec(text.toLowerCase())?.[0];
  if (id) return id;
  throw new InputError(
    "bad_id",
    `An ID is the 32 letters and digits in a link, and ${quote(text)} has none.`,
  );
}

async function remove(db: Db, id: string): Promise<"table" | "group" | "player"> {
  if (await removeTable(db, id)) return "table";
  if (await removeGroup(db, id)) return "group";
  if (await removePlayer(db, id)) return "player";
  throw new InputError("not_found", `There is no table, group or player with the ID ${id}.`);
}

await orExit(async () => {
  if (Deno.args.length !== 1) {
    throw new InputError("usage", "Usage: deno task remove ID (or the link with it)");
  }
  const id = parseId(Deno.args[0]);
  console.log(`Removed the ${await withDb((db) => remove(db, id))} ${id}.`);
});
