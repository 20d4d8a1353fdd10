/** The lines of a file or a pipe, as they arrive. */
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { Buffer } from "node:buffer";
import { resolve } from "node:path";
import { checkIsText, InputError, printable } from "../engine/errors.ts";

function unreadable(path: string, error: unknown): never {
  const reason = error instanceof Deno.errors.NotFound ? "there is no such file" : (error as Error).message;
  throw new InputError("bad_file", printable(`Can't read ${path}: ${reason}.`));
}

/** A task runs in the project's folder, but a path was typed in the user's. */
export function typedPath(path: string): string {
  const allowed = Deno.permissions.querySync({ name: "env", variable: "INIT_CWD" }).state === "granted";
  return resolve(allowed && Deno.env.get("INIT_CWD") || ".", path);
}

/** The full path of a file, in the user's folder or else in the project's. */
export async function findFile(path: string): Promise<string> {
  const typed = typedPath(path);
  try {
    const file = await Deno.stat(typed).then(() => typed, () => resolve(path));
    if ((await Deno.stat(file)).isDirectory) throw new Error("it is a folder");
    return file;
  } catch (error) {
    unreadable(path, error);
  }
}

/** The path `-` is standard input. */
export async function openInput(path: string): Promise<ReadableStream<Uint8Array>> {
  if (path === "-") return Deno.stdin.readable;
  return (await Deno.open(await findFile(path)).catch((error) => unreadable(path, error))).readable;
}

/** UTF-8, unless a byte order mark says otherwise. */
export async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined, head: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    // A pipe may hand over half of the mark.
    else if ((head = Buffer.concat([head, chunk])).length >= 2) {
      decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8");
      yield decoder.decode(head, { stream: true });
    }
  }
  yield decoder?.decode() ?? new TextDecoder().decode(head);
}

/** The whole lines of each chunk. A line stops growing once it is over `longest`, so memory stays bounded. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  lineBreak: RegExp,
  longest: number,
): AsyncGenerator<string[]> {
  let rest = "", afterReturn = false;
  for await (const text of decode(chunks)) {
    if (text === "") continue;
    const lines = checkIsText(afterReturn ? text.replace(/^\n/, "") : text).split(lineBreak);
    afterReturn = text.endsWith("\r");
    lines[0] = rest.length > longest ? rest : rest + lines[0];
    rest = lines.pop()!;
    if (lines.length > 0) yield lines;
  }
  if (rest !== "") yield [rest];
}
