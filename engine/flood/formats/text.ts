/** From a text to the lines that could hold a board. */
import { refusal } from "./refusals.ts";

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

const FENCE = /^ ?```(?:text|txt|plain|plaintext|[ct]sv|json|js|py|python|md|markdown)$/gm;
const FIGURES =
  /\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?:\d\d|\b[1-9]\d? ?[x×] ?[1-9]\d?\b|(?:#|\b(?:case|day|game|level|no\.?|puzzle|round|seed|test) )\d{1,6}\b/gi;

/** In short pieces, because `normalize` takes quadratic time over a run of combining marks. */
function normalize(text: string): string {
  return text.replace(/.?\P{ASCII}{1,32}/gu, (piece) => piece.normalize("NFKC"));
}

/**
 * Evens out full-width forms, odd spaces, invisible marks, a terminal's colors, escapes in links, quotes, Markdown
 * and a chat's codes for emoji. A bold cell gets brackets. In an ANSI file, U+FFFD stands for an accented letter,
 * or else for an odd space or quote.
 */
export function tidyLine(text: string): string {
  // One character can unfold into eighteen, so the limit holds both before and after.
  const plain = text.length > MAX_TEXT ? text : normalize(text);
  if (plain.length > MAX_TEXT) throw refusal("longText", { most: MAX_TEXT });
  return plain
    .replace(TERMINAL_COLOR, "")
    .replace(/\p{Cf}|\p{Variation_Selector}|\u20e3/gu, "")
    .replace(/%(?:25)?([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\u2212/g, "-")
    .replace(FENCE, "")
    .replace(/:(?:large_)?([a-z]{3,6})_(?:large_)?(?:square|circle):/gi, " $1 ")
    .replace(/\*\*(\w|\p{So})\*\*/gu, "[$1]")
    .replace(/\*\*(\w+)\*\*/g, "$1")
    .replace(/["'`‘’“”„«»]|(?<![\p{L}\ufffd])\ufffd+(?![\p{L}\ufffd])/gu, " ")
    .replace(/[^\S\t\n\r\v\f\u2028\u2029]+/g, " ");
}

/** Whether a tidy line is empty, a spreadsheet's empty row, a rule or a comment. */
export function isFiller(text: string): boolean {
  return /^[\s,;|[\](){}:+=~_\u2500-\u257f-]*$/.test(text) || /^\s*(#+ |\/\/ |sep=.\s*$)/i.test(text);
}

/** Whether a filler line is one of a table's rules, which part no rows. */
export function isTableRule(text: string): boolean {
  return /[-=]:? ?[|+]|[|+][: ]{0,2}[-=]|[\u2500-\u257f]/.test(text);
}

/** Whether a line is words with a number, such as `Flood 2026`. */
export function isNumberedTitle(text: string): boolean {
  return /^\D*\p{L}{2} \d{1,6}\D*$/u.test(text);
}

/** Blanks out digits that are plainly not cells: a date, a time, a size, or the number of a puzzle. */
export function withoutFigures(text: string): string {
  return text.replace(FIGURES, " - ");
}
