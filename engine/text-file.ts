/** From a file's bytes to text, however it was saved: UTF-8, UTF-16 with or without a mark, or Windows-1252. */

/** The decoder for a file that begins with `head`. If it is UTF-8, `decodeLines` allows for Windows-1252 too. */
export function decoderFor(head: Uint8Array): TextDecoder {
  // A byte order mark, or the first half of a colored square.
  const start = head[0] << 8 | head[1];
  if (start === 0xfffe || start === 0x3dd8) return new TextDecoder("utf-16le");
  if (start === 0xfeff || start === 0xd83d) return new TextDecoder("utf-16be");
  // Otherwise UTF-16 shows in the zero half of each ASCII character.
  const sample = head.subarray(0, 256);
  const zero = sample.filter((byte) => byte === 0).length * 8 >= sample.length ? sample.indexOf(0) : -1;
  return new TextDecoder(zero < 0 ? "utf-8" : zero % 2 ? "utf-16le" : "utf-16be");
}

/** Whole lines of a file that is not UTF-16. */
export function decodeLines(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function decodeFile(bytes: Uint8Array): string {
  const decoder = decoderFor(bytes);
  return decoder.encoding === "utf-8" ? decodeLines(bytes) : decoder.decode(bytes);
}
