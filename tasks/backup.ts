/** `deno task backup FILE`: copies the KV file as of one moment, which is safe while the server runs. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { InputError } from "../engine/errors.ts";
import { orExit } from "../server/process/lifecycle.ts";
import { readSettings } from "../server/process/settings.ts";

await orExit(() => {
  if (Deno.args.length !== 1) throw new InputError("usage", "Usage: deno task backup FILE");
  // A task runs in the project's folder, but the name was typed in the user's.
  const target = resolve(Deno.env.get("INIT_CWD") ?? ".", Deno.args[0]);
  const { kvPath = "" } = readSettings();
  if (!existsSync(kvPath)) {
    throw new InputError("no_file", `KV_PATH "${kvPath}" is not a file on this machine.`);
  }
  if (existsSync(target)) throw new InputError("exists", `${target} already exists. Choose a new name.`);
  try {
    const database = new DatabaseSync(kvPath, { readOnly: true });
    database.exec("PRAGMA busy_timeout = 10000");
    // Copying the file would miss what is still in its write-ahead log.
    database.prepare("VACUUM INTO ?").run(target);
    database.close();
  } catch (error) {
    throw new InputError("failed", `Cannot copy ${kvPath} to ${target}: ${(error as Error).message}`);
  }
  console.log(target);
});
