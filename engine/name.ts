/** The name that a player gives, for others to see. */
import { InputError } from "./errors.ts";

/** In characters as a reader counts them: a flag or an accented letter is one. */
export const NAME_LENGTH = 24;
/** One character can carry any number of accents. This keeps a name within what a game record allows. */
const NAME_UNITS = 90;
/** Controls, and the marks that would reorder or hide the text around a name. Joiners stay: scripts need them. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u200b\u2060\u00ad]/gu;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]*$/u;

const characters = new Intl.Segmenter("en");

export function parseName(text: string): string {
  const name = text.toWellFormed().replace(/\s/g, " ").replace(UNSAFE, "").replace(/ +/g, " ").trim()
    .normalize();
  if (BLANK.test(name)) throw new InputError("bad_name", `Give a name, of 1 to ${NAME_LENGTH} characters.`);
  if (name.length > NAME_UNITS || [...characters.segment(name)].length > NAME_LENGTH) {
    throw new InputError("bad_name", `That name is too long: the limit is ${NAME_LENGTH} characters.`);
  }
  return name;
}
