/**
 * Takes titles, column headings and row numbers off a grid. A line that might be a damaged row is kept, to be
 * refused by name: dropping it would give a different board without a word.
 */
import { quote } from "../../errors.ts";
import { isAlphabet, isCell, type Notation, respell, splitRun } from "./palette.ts";
import { type Row, usualWidth } from "./rows.ts";
import { ambiguous, skipNote } from "./text.ts";

const MAX_TITLES = 4;

/** Digits that are plainly not cells: a date, a time, a size, or the number of a puzzle. */
export const FIGURES =
  /\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?:\d\d|\b[1-9]\d? ?[x×] ?[1-9]\d?\b|(?:#|\b(?:case|day|game|level|no\.?|puzzle|round|seed|test) )\d{1,6}\b/gi;

/** Whether labels run 0 1 2, 1 2 3 or a b c. */
export function countsUp(labels: string[]): boolean {
  const lettered = labels.every((label) => /^[a-z]$/.test(label));
  const numbers = labels.map((label) =>
    lettered ? parseInt(label, 36) - 9 : Number(/^(\d+)[:.]?$/.exec(label)?.[1])
  );
  return labels.length > 1 && numbers[0] <= 1 && numbers.every((number, i) => number === numbers[0] + i);
}

/** Among rows of letters, a word gives itself away by letters that the rows below do not use. */
function isWord(row: Row, below: Row[]): boolean {
  const cells = below.flatMap(({ cells }) => cells);
  const used = new Set(cells);
  const fresh = new Set(row.cells.filter((cell) => !used.has(cell))).size;
  const isCapitalized = ({ text }: Row): boolean => /\p{Lu}\p{Ll}/u.test(text);
  const isSeparated = ({ fields, cells }: Row): boolean => fields.length === cells.length;
  if (isCapitalized(row) && below.every(isSeparated)) return true;
  if (fresh === 0 || isAlphabet([...used, ...row.cells])) return false;
  if (isSeparated(row)) return countsUp(row.cells);
  const signs = [
    fresh > 1,
    fresh > 1 && cells.length >= 3 * used.size,
    row.cells.length !== usualWidth(below),
    row.fields.length !== below[0].fields.length,
    isCapitalized(row) && !below.some(isCapitalized),
  ];
  return signs.filter(Boolean).length >= 2;
}

/** Whether a line that is as long as a row, with `good` legal cells, is a row with strange cells in it. */
function hasUnknownColor({ cells, fields, text }: Row, good: number, notation: Notation): boolean {
  if (notation === "emoji") return good > 0 || !/[\p{L}\d]/u.test(text);
  if (notation === "names") return good > 0 || new Set(cells).size < cells.length;
  return good > 0 && fields.length === cells.length && !text.match(FIGURES);
}

function isTitle(row: Row, below: Row[], notation: Notation): boolean {
  const { cells, fields, text } = row;
  const width = usualWidth(below);
  if (/\d[-/.]\d\d?[-/.]\d|\d:\d\d/.test(text)) return true;
  const size = /^(\d\d?) ?[x×] ?(\d\d?)$/.exec(fields.join(" "));
  if (
    size &&
    (size[0].length > 3 && size[1] === size[2] || Number(size[1]) * Number(size[2]) === width * below.length)
  ) return true;
  const good = cells.filter((cell) => isCell(cell, notation)).length;
  if (good === cells.length) return notation === "letters" && isWord(row, below);
  if (countsUp(cells) || (/^\s*#\d/.test(text) && cells.length !== width)) return true;
  if (cells.length === width && hasUnknownColor(row, good, notation)) return false;
  if (notation === "digits" && cells.every((cell) => /^-?[\d.]+$/.test(cell))) return false;
  if (notation === "letters") {
    const used = new Set(below.flatMap((row) => row.cells));
    return cells.filter((cell) => used.has(cell)).length < Math.max(cells.length, width) * 2 / 3 &&
      !(cells.length === width && cells.length - good === 1 && isAlphabet([...used, ...letters(cells)]));
  }
  if (notation !== "names" && good < width - 1 && /[\p{L}\ufffd]{3}/u.test(text)) return true;
  if (notation !== "names" && /^[\p{L}\ufffd]{3}/u.test(fields[0]) && !row.delimited) return true;
  return good * 2 < Math.max(cells.length, width);
}

function letters(cells: string[]): string[] {
  return cells.filter((cell) => isCell(cell, "letters"));
}

/** Whether a title has a row's worth of the board's own colors in it. */
function hidesRow(title: Row, below: Row[], notation: Notation): boolean {
  const width = usualWidth(below);
  const used = new Set(below.flatMap(({ cells }) => cells));
  if (countsUp(title.cells) && title.fields.length > 1) return false;
  const isRowOf = (other: Notation): boolean => title.cells.every((cell) => isCell(cell, other));
  if (title.cells.length === width && (isRowOf("digits") || isRowOf("emoji"))) return true;
  if (notation === "letters") {
    const casing = ({ text }: Row): string => `${/\p{Lu}/u.test(text)} ${/\p{Ll}/u.test(text)}`;
    return title.cells.length === width && title.fields.length === below[0].fields.length &&
      casing(title) === casing(below[0]) && title.cells.some((cell) => used.has(cell));
  }
  // A number in a title is common, and a board that is square without it is not short of a row.
  if (notation === "digits" && below.length === width) return false;
  const words = respell(title.text).replace(FIGURES, "-").split(/[\s,;:|]+/);
  let run = 0;
  for (const cell of words.flatMap((word) => splitRun(word, notation))) {
    const fits = notation === "digits" ? used.has(cell) : isCell(cell, notation);
    run = fits ? run + 1 : 0;
    if (run >= Math.min(width, Math.max(3, width - 1))) return true;
  }
  return false;
}

/** Whether `heading` names the `width` columns that follow a column of row numbers. */
function namesColumns({ fields, delimited }: Row, width: number, notation: Notation): boolean {
  const count = (names: string[]): boolean => countsUp(names.map((name) => name.replace(/^\D+(?=\d)/, "")));
  if (fields.length === width) {
    return count(fields) || delimited && !fields.some((field) => isCell(field, notation));
  }
  if (fields.length !== width + 1) return false;
  return /^(rows?|id|index|no\.?|#|y)$/.test(fields[0]) ||
    !isCell(fields[0], notation) && count(fields.slice(1)) && !count(fields);
}

function rowNumber({ fields }: Row): string {
  return fields.length > 1 ? fields[0].replace(/^r(ow)? ?(?=\d)/, "") : "";
}

/** The rows from `first` on without their first column, if that cannot be anything but their numbers. */
function dropRowNumbers(all: Row[], first: number, notation: Notation): Row[] | undefined {
  const numbered = all.slice(first);
  if (!countsUp(numbered.map(rowNumber))) return undefined;
  const headed = first > 0 && namesColumns(all[first - 1], all[first].fields.length - 1, notation);
  const bracketed = numbered.every((row) => row.marks === 1);
  if (!headed && !bracketed && numbered.every((row) => isCell(row.fields[0], notation))) return undefined;
  const rows = numbered.map((row) => {
    const length = row.cells[0] === row.fields[0] ? 1 : [...row.fields[0]].length;
    const marks = bracketed ? 0 : row.marks;
    return { ...row, fields: row.fields.slice(1), cells: row.cells.slice(length), marks };
  });
  const titles = all.slice(0, headed ? first - 1 : first);
  return titles.every((row) => isTitle(row, rows, notation)) ? rows : undefined;
}

/** Deals with a first row or column that counts up in legal cells, as a real one may. */
function dropLegalHeading(rows: Row[], ruled?: number): Row[] {
  const [first, ...rest] = rows;
  if (rows.length > 3 && first.cells.length === rows.length + 1 && countsUp(rows.map(rowNumber))) {
    throw ambiguous(
      first,
      "begins a column that counts up like row numbers",
      "Delete that column, or if it is part of the board, write the rows without separators",
    );
  }
  if (rest.length < 2 || first.fields.length < 2 || !countsUp(first.cells)) return rows;
  // Markdown demands a heading, so people put the board's first row there as often as real headings.
  if (first.number === ruled) return rows.length === first.cells.length ? rows : rest;
  const used = new Set(rest.flatMap(({ cells }) => cells));
  if (rest.length === first.cells.length && rest.length > 3 && first.cells.some((cell) => !used.has(cell))) {
    throw ambiguous(
      first,
      "counts up like column headings",
      "Delete it, or if it is the board's first row, write it without separators",
    );
  }
  return rows;
}

function dropTitles(all: Row[], notation: Notation): Row[] {
  let titles = Math.min(MAX_TITLES, all.length - 1);
  while (!all.slice(0, titles).every((row) => isTitle(row, all.slice(titles), notation))) titles--;
  return all.slice(titles);
}

/**
 * The rows of the board itself, and a note for everything left out. `ruled` is the number of the line that a
 * Markdown table marks as its heading, if there is one.
 */
export function dropHeadings(
  all: Row[],
  notation: Notation,
  ruled?: number,
): { rows: Row[]; notes: string[] } {
  let numbered: Row[] | undefined;
  for (let first = 0; !numbered && first <= MAX_TITLES; first++) {
    numbered = dropRowNumbers(all, first, notation);
  }
  const rows = numbered ?? dropLegalHeading(dropTitles(all, notation), ruled);
  const titles = all.slice(0, all.length - rows.length);
  const doubtful = titles.find((title) => hidesRow(title, rows, notation));
  if (doubtful) {
    throw ambiguous(
      doubtful,
      "could be a title or hold the board's first row",
      'Start a title with "# ", or leave only the cells',
    );
  }
  const notes = titles.map(skipNote);
  if (numbered) notes.push("Skipped the first column, which numbers the rows.");
  for (const { label, number } of rows) {
    if (label) notes.push(`Skipped ${quote(label)} before the cells of line ${number}.`);
  }
  return { rows, notes };
}
