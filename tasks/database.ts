/** The database, as the owner's tasks open it. They are safe while the server runs. */
import { existsSync } from "node:fs";
import { InputError } from "../engine/errors.ts";
import { isKvFile, openKv } from "../server/process/services.ts";
import { readSettings } from "../server/process/settings.ts";
import { Db, StoreUnavailable } from "../store/db.ts";

/** Runs `work` on the database that the settings name. Throws an `InputError` if that cannot be reached. */
export async function withDb<T>(work: (db: Db) => Promise<T>): Promise<T> {
  const { kvPath } = readSettings();
  // Opening a mistyped path would make a new, empty database.
  if (isKvFile(kvPath) && !existsSync(kvPath)) {
    throw new InputError("no_file", `KV_PATH "${kvPath}" is not a file on this machine.`);
  }
  using kv = await openKv(kvPath);
  try {
    return await work(new Db(kv));
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    throw new InputError("failed", `The database cannot be reached: ${error.message}`);
  }
}
