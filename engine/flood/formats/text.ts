/** From a text to the lines that could hold a board. */
import { InputError, quote } from "../../errors.ts";

/** Room for the largest board as a table of the longest color names. */
export const MAX_TEXT = 100_000;

export interface Line {
  /** Counted from 1, as an editor shows it. */
  number: number;
  text: string;
}

export const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

// deno-lint-ignore no-control-regex
const TERMINAL_COLOR = /\u001b\[[\d;]{0,40}m/g;

/** In short pieces, because `normalize` takes quadratic time over a run of combining marks. */
function normalize(text: string): string {
  return text.replace(/.?\P{ASCII}{1,32}/gu, (piece) => piece.normalize("NFKC"));
}

/**
 * Evens out full-width forms, odd spaces, invisible marks, a terminal's colors, escapes in links, quotes and Markdown.
 * A bold cell gets brackets. In an ANSI file, U+FFFD stands for an accented letter, or else for an odd space or quote.
 */
export function tidyLine(text: string): string {
  // One character can unfold into eighteen, so the limit holds both before and after.
  const plain = text.length > MAX_TEXT ? text : normalize(text);
  if (plain.length > MAX_TEXT) {
    throw new InputError(
      "too_long",
      `A board's text has at most ${MAX_TEXT.toLocaleString("en")} characters.`,
    );
  }
  return plain
    .replace(TERMINAL_COLOR, "")
    .replace(/\p{Cf}|\p{Variation_Selector}|\u20e3/gu, "")
    .replace(/%(?:25)?([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\u2212/g, "-")
    .replace(/^```\w*$/gm, "")
    .replace(/\*\*(\w|\p{So})\*\*/gu, "[$1]")
    .replace(/\*\*(\w+)\*\*/g, "$1")
    .replace(/["'`‘’“”„«»]|(?<![\p{L}\ufffd])\ufffd+(?![\p{L}\ufffd])/gu, " ")
    .replace(/[^\S\t\n\r\v\f\u2028\u2029]+/g, " ");
}

/** Whether a tidy line is empty, a spreadsheet's empty row, a table's rule or a comment. */
export function isFiller(text: string): boolean {
  return /^[\s,;|[\](){}:+=~_\u2500-\u257f-]*$/.test(text) || /^\s*(#+ |\/\/ |sep=.\s*$)/i.test(text);
}

export function linesOf(text: string): Line[] {
  return tidyLine(text).split(LINE_BREAK).map((text, i) => ({ number: i + 1, text }));
}

/** The note for a line that is no part of any board. */
export function skipNote({ number, text }: Line): string {
  return `Skipped line ${number}: ${quote(text.trim())}.`;
}

/** The refusal of a line that can be read in two ways. */
export function ambiguous({ number }: Line, what: string, fix: string): InputError {
  return new InputError("ambiguous", `Line ${number} ${what}, which is ambiguous. ${fix}.`);
}
