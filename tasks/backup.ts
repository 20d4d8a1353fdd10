/** `deno task backup FILE`: copies the KV file as of one moment, which is safe while the server runs. */
import { existsSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { InputError } from "../engine/errors.ts";
import { orExit } from "../server/process/lifecycle.ts";
import { readSettings } from "../server/process/settings.ts";

/** Opens a KV file to read, and throws unless it is whole. */
function withDatabase(path: string, read: (database: DatabaseSync) => void = () => {}): void {
  const database = new DatabaseSync(path, { readOnly: true });
  try {
    database.exec("PRAGMA busy_timeout = 10000");
    const verdict = database.prepare("PRAGMA integrity_check(1)").get()?.integrity_check;
    if (verdict !== "ok") throw new Error(`it is damaged (${String(verdict).replace(/\s+/g, " ")})`);
    // To SQLite, an empty file is a sound database.
    if (!database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'kv'").get()) {
      throw new Error("it is not a Deno KV database");
    }
    read(database);
  } finally {
    database.close();
  }
}

function flush(path: string): void {
  using file = Deno.openSync(path);
  file.syncSync();
}

/** The copy has another name until it is whole, checked and on the disk. */
function backUp(source: string, target: string): void {
  const partial = `${target}.${Deno.pid}.partial`;
  try {
    // Copying the file would miss what is still in its write-ahead log.
    withDatabase(source, (database) => database.prepare("VACUUM INTO ?").run(partial));
    withDatabase(partial);
    // Windows flushes neither a folder nor a file that is open only to read.
    const canFlush = Deno.build.os !== "windows";
    if (canFlush) flush(partial);
    Deno.renameSync(partial, target);
    if (canFlush) flush(dirname(target));
  } catch (error) {
    for (const file of [partial, `${partial}-journal`]) if (existsSync(file)) rmSync(file);
    throw new InputError("failed", `Cannot copy ${source} to ${target}: ${(error as Error).message}`);
  }
}

await orExit(() => {
  if (Deno.args.length !== 1) throw new InputError("usage", "Usage: deno task backup FILE");
  // A task runs in the project's folder, but the name was typed in the user's.
  const target = resolve(Deno.env.get("INIT_CWD") ?? ".", Deno.args[0]);
  const { kvPath = "" } = readSettings();
  if (!existsSync(kvPath)) {
    throw new InputError("no_file", `KV_PATH "${kvPath}" is not a file on this machine.`);
  }
  if (existsSync(target)) throw new InputError("exists", `${target} already exists. Choose a new name.`);
  backUp(kvPath, target);
  console.log(target);
});
