/** `deno task backup FILE | FOLDER`: copies the KV file as of one moment, which is safe while the server runs. */
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { InputError } from "../engine/errors.ts";
import { orExit } from "../server/process/lifecycle.ts";
import { readSettings } from "../server/process/settings.ts";
import { misuse, parse, parseCount } from "./command.ts";
import { typedPath } from "./input.ts";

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

/** The names that this task gives, which sort by their time. No other file is ever deleted. */
const TIMED_NAME = /^kv-\d{4}-\d\d-\d\dT[\d-]+Z\.db$/;
const KEPT_COPIES = 7;

function backUpInto(folder: string, source: string, keep: number): string {
  const target = join(folder, `kv-${new Date().toISOString().replace(/[:.]/g, "-")}.db`);
  backUp(source, target);
  const older = readdirSync(folder).filter((name) => TIMED_NAME.test(name) && name !== basename(target));
  for (const name of older.sort().reverse().slice(keep - 1)) rmSync(join(folder, name));
  return target;
}

await orExit(() => {
  const { values, positionals } = parse(Deno.args, { keep: { type: "string" } });
  if (positionals.length !== 1) misuse("Usage: deno task backup FILE, or deno task backup FOLDER [--keep N]");
  const target = typedPath(positionals[0]), keep = parseCount(values.keep, "keep", 100_000);
  const { kvPath = "" } = readSettings();
  if (!existsSync(kvPath)) {
    throw new InputError("no_file", `KV_PATH "${kvPath}" is not a file on this machine.`);
  }
  const found = statSync(target, { throwIfNoEntry: false });
  if (found?.isDirectory()) return console.log(backUpInto(target, kvPath, keep ?? KEPT_COPIES));
  if (keep || positionals[0].endsWith("/")) {
    throw new InputError("no_folder", `There is no folder ${target}.`);
  }
  if (found) throw new InputError("exists", `${target} already exists. Choose a new name, or give a folder.`);
  backUp(kvPath, target);
  console.log(target);
});
