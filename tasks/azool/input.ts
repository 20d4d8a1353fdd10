/** Game records from a file or from standard input, as they arrive. */
import { type Entry, RecordReader } from "../../engine/azool/record-text.ts";
import { InputError, printable } from "../../engine/errors.ts";
import { decoderFor } from "../../engine/text-file.ts";

async function open(path: string): Promise<ReadableStream<Uint8Array>> {
  if (path === "-") return Deno.stdin.readable;
  try {
    if ((await Deno.stat(path)).isDirectory) throw new Error("it is a folder");
    return (await Deno.open(path)).readable;
  } catch (error) {
    const reason = error instanceof Deno.errors.NotFound ? "there is no such file" : (error as Error).message;
    throw new InputError("bad_file", printable(`Can't read ${path}: ${reason}.`));
  }
}

/** The path `-` is standard input. */
export async function* entriesOf(path: string): AsyncGenerator<Entry> {
  const reader = new RecordReader();
  let decoder: TextDecoder | undefined;
  for await (const bytes of await open(path)) {
    decoder ??= decoderFor(bytes);
    yield* reader.push(decoder.decode(bytes, { stream: true }));
  }
  yield* reader.push(decoder?.decode() ?? "");
  yield* reader.end();
}
