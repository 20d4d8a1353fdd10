/** A recovery key, as it is written down and as people type it back. */
import { InputError } from "../errors.ts";

/** No two of these look alike. 24 of them hold 115 bits. */
const ALPHABET = "0123456789ACDEFHJKMNPQRTVWXY";
const KEY_LENGTH = 24;

/** What each character of a key may be mistaken for: in print, in handwriting, or on a Cyrillic or Greek keyboard. */
const LOOK_ALIKES = {
  0: "OОΟ",
  1: "IL|ІΙ",
  2: "ZΖ",
  3: "З",
  5: "S",
  6: "G",
  8: "BВΒ",
  A: "АΑ",
  C: "С",
  E: "ЕΕ",
  H: "НΗ",
  K: "КΚ",
  M: "МΜ",
  N: "Ν",
  P: "РΡ",
  T: "ТΤ",
  V: "U",
  X: "ХΧ",
  Y: "УΥ",
};
const MEANT = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([meant, others]) => [...others].map((other) => [other, meant])),
);

function inGroups(characters: string): string {
  return characters.replace(/.{4}(?!$)/g, "$&-");
}

/** The key that 128 random bits, given in hex, stand for. */
export function makeRecoveryKey(hex: string): string {
  const digits = BigInt(`0x${hex}`).toString(ALPHABET.length).padStart(KEY_LENGTH, "0").slice(-KEY_LENGTH);
  return inGroups([...digits].map((digit) => ALPHABET[parseInt(digit, ALPHABET.length)]).join(""));
}

/** The key that someone meant to type, as `makeRecoveryKey` writes it. */
export function parseRecoveryKey(typed: string): string {
  // Normalizing a long text takes quadratic time.
  const plain = typed.replace(/\s+/g, "").slice(0, 200).normalize("NFKC").toUpperCase();
  const characters = plain.match(/[\p{Lu}\p{N}|]/gu) ?? [];
  if (characters.length !== KEY_LENGTH) {
    const message = `A recovery key has ${KEY_LENGTH} letters and digits. This one has ${characters.length}.`;
    throw new InputError("bad_key", message, {
      reason: "keyLength",
      length: KEY_LENGTH,
      given: characters.length,
    });
  }
  return inGroups(characters.map((character) => MEANT.get(character) ?? character).join(""));
}
