/** The names that people type for others to see: of a seat, a member or a group. */
import { InputError } from "./errors.ts";

/** In characters as a reader counts them: a flag or an accented letter is one. */
export const NAME_LENGTH = 24;
/** In UTF-16 units, for a name that a link or a transcript carries. */
export const MAX_NAME_LENGTH = 100;
/** One character can carry any number of accents. This keeps a name within what a transcript allows. */
const UNITS_A_CHARACTER = 3.75;
/** Longer text is no name, and is not normalized: that takes quadratic time over a run of accents. */
const MAX_NORMALIZED = 400;
/** Controls, and the marks that would reorder or hide the text around a name. Joiners stay: scripts need them. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u200b\u2060\u00ad]/gu;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]*$/u;

/** The text on one line, safe to put in a sentence. It is never longer than it was, and may be empty. */
export function tidyName(text: string): string {
  const name = text.toWellFormed().replace(/\s/g, " ").replace(UNSAFE, "").replace(/ +/g, " ").trim();
  if (name.length > MAX_NORMALIZED) return name;
  const normal = name.normalize();
  return normal.length <= name.length ? normal : name;
}

/** The tidy name of a seat in a link, which may be empty. */
export function nameInLink(text: string): string {
  const name = tidyName(text);
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw new InputError("bad_name", `A name has at most ${MAX_NAME_LENGTH} characters, not ${name.length}.`, {
    reason: "longNameInLink",
    most: MAX_NAME_LENGTH,
    given: name.length,
  });
}

/** Tells apart seats of one name: "Ana 2", or after a digit "Bot 4 (2)". */
export function numbered(name: string, nth: number): string {
  return /\d$/.test(name) ? `${name} (${nth})` : `${name} ${nth}`;
}

function countCharacters(text: string): number {
  // Firefox before 125 has no segmenter.
  return [...Intl.Segmenter ? new Intl.Segmenter("en").segment(text) : text].length;
}

/** The tidy name. One that is blank or too long is refused as `bad_name`, or `bad_title` if `what` is "title". */
export function parseName(text: string, { what = "name", length = NAME_LENGTH } = {}): string {
  const name = tidyName(text);
  if (name.length > length * UNITS_A_CHARACTER || countCharacters(name) > length) {
    const message = `That ${what} is too long: the limit is ${length} characters.`;
    throw new InputError(`bad_${what}`, message, { reason: "longName", what, most: length });
  }
  if (!BLANK.test(name)) return name;
  const message = `Give a ${what}, of 1 to ${length} characters.`;
  throw new InputError(`bad_${what}`, message, { reason: "blankName", what, most: length });
}
