/** Transcripts from a file or from standard input, as they arrive. */
import { resolve } from "node:path";
import {
  type Entry,
  LINE_BREAK,
  MAX_CHARACTERS,
  TranscriptReader,
} from "../../engine/azool/transcript-text.ts";
import { InputError, printable } from "../../engine/errors.ts";
import { readLines } from "../input.ts";

function unreadable(path: string, error: unknown): never {
  const reason = error instanceof Deno.errors.NotFound ? "there is no such file" : (error as Error).message;
  throw new InputError("bad_file", printable(`Can't read ${path}: ${reason}.`));
}

/** The full path of a file. A task runs in the project's root, so the folder it was typed in is tried first. */
export async function findFile(path: string): Promise<string> {
  const allowed = Deno.permissions.querySync({ name: "env", variable: "INIT_CWD" }).state === "granted";
  const typed = resolve(allowed && Deno.env.get("INIT_CWD") || ".", path);
  try {
    const file = await Deno.stat(typed).then(() => typed, () => resolve(path));
    if ((await Deno.stat(file)).isDirectory) throw new Error("it is a folder");
    return file;
  } catch (error) {
    unreadable(path, error);
  }
}

async function open(path: string): Promise<ReadableStream<Uint8Array>> {
  if (path === "-") return Deno.stdin.readable;
  return (await Deno.open(await findFile(path)).catch((error) => unreadable(path, error))).readable;
}

/** The path `-` is standard input. */
export async function* entriesOf(path: string): AsyncGenerator<Entry> {
  const reader = new TranscriptReader();
  for await (const lines of readLines(await open(path), LINE_BREAK, MAX_CHARACTERS)) {
    for (const line of lines) yield* reader.read(line);
  }
  yield* reader.end();
}
