/** The lines of a file or a pipe, decoded as they arrive. */
import { Buffer } from "node:buffer";
import { checkIsText, decodeText, LINE_BREAK, MAX_TEXT } from "../../engine/flood/formats/text.ts";
import { decodeLines, decoderFor } from "../../engine/text-file.ts";

/** Enough to tell an encoding or a kind of file by, and no more than the shortest board and its line break. */
const HEAD_BYTES = 5;

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < HEAD_BYTES) continue;
    decoder ??= decoderFor(checkIsText(held));
    if (decoder.encoding !== "utf-8") {
      yield decoder.decode(held, { stream: true });
      held = new Uint8Array();
      continue;
    }
    // Only whole lines show whether they are UTF-8 or Windows-1252. An overlong one is refused either way.
    const end = held.length > 4 * MAX_TEXT
      ? held.length
      : Math.max(held.lastIndexOf(10), held.lastIndexOf(13)) + 1;
    yield decodeLines(held.subarray(0, end));
    held = held.subarray(end);
  }
  yield decoder ? decodeLines(held) + decoder.decode() : decodeText(held);
}

/**
 * The whole lines of each chunk. A line over the parser's limit is cut just past it, so memory stays bounded
 * whatever comes in.
 */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  let rest = "", afterReturn = false;
  for await (const text of decode(chunks)) {
    if (text === "") continue;
    const lines = (rest + (afterReturn ? text.replace(/^\n/, "") : text)).split(LINE_BREAK);
    afterReturn = text.endsWith("\r");
    rest = lines.pop()!.slice(0, MAX_TEXT + 1);
    if (lines.length > 0) yield lines;
  }
  if (rest !== "") yield [rest];
}
