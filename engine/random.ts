/** Seeded random numbers. Shared links depend on every bit of this file's output: golden tests freeze it. */
import { InputError, quote } from "./errors.ts";

/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Chris Doty-Humphrey's public-domain sfc32 generator, keyed by `text`. It uses integer arithmetic only. */
export function seededRandom(text: string): Random {
  let a = 0x243f6a88, b = 0x85a308d3 | 0, c = 0x13198a2e, counter = 1;
  const next = (): number => {
    const out = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + out) | 0;
    return out >>> 0;
  };
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x9e3779b1);
    next();
    next();
  }
  for (let i = 0; i < 16; i++) next();
  return (bound) => {
    // Draws from the uneven top of the range are thrown away, so no number is likelier than another.
    let draw: number, value: number;
    do {
      draw = next() >>> 2;
      value = draw % bound;
    } while (draw - value > 0x40000000 - bound);
    return value;
  };
}

/** A new seed that is easy to read aloud: no vowels to spell words, and no look-alike characters. */
export function newSeed(): string {
  const alphabet = "bcdfghjkmnpqrstvwxz23456789";
  return Array.from(crypto.getRandomValues(new Uint16Array(7)), (n) => alphabet[n % alphabet.length]).join(
    "",
  );
}

/** The canonical, lower-case form of a seed. */
export function parseSeed(text: string): string {
  if (/^[a-zA-Z0-9-]{1,64}$/.test(text)) return text.toLowerCase();
  throw new InputError(
    "bad_seed",
    `A seed is 1 to 64 letters (a-z), digits or hyphens, not ${quote(text)}.`,
    { reason: "badSeed", text: quote(text) },
  );
}
