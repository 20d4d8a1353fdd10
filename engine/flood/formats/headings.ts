/**
 * Takes titles, column headings and row numbers off a grid. A line that might be a damaged row is kept, to be
 * refused by name: dropping it would give a different board without a word.
 */
import { InputError } from "../../errors.ts";
import { isAlphabet, isCell, type Notation } from "./palette.ts";
import { type Row, usualWidth } from "./rows.ts";

const MAX_TITLES = 4;

/** Whether labels run 0 1 2, 1 2 3 or a b c. */
function countsUp(labels: string[]): boolean {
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

function isTitle(row: Row, below: Row[], notation: Notation): boolean {
  const { cells, fields, text } = row;
  const width = usualWidth(below);
  const sizes = [`${width}`, `${width} ${below.length}`, `${below.length} ${width}`];
  if (width >= 10 && sizes.includes(fields.join(" "))) return true;
  if (/\d[-/.]\d\d?[-/.]\d|\d:\d\d/.test(text)) return true;
  const size = /^(\d\d?) ?[x×] ?(\d\d?)$/.exec(fields.join(" "));
  if (
    size &&
    (size[0].length > 3 && size[1] === size[2] || Number(size[1]) * Number(size[2]) === width * below.length)
  ) return true;
  const good = cells.filter((cell) => isCell(cell, notation)).length;
  if (good === cells.length) return notation === "letters" && isWord(row, below);
  if (countsUp(cells) || (/^\s*#\d/.test(text) && cells.length !== width)) return true;
  if (notation === "digits" && cells.every((cell) => /^-?[\d.]+$/.test(cell))) return false;
  if (notation === "letters") {
    const used = new Set(below.flatMap((row) => row.cells));
    return cells.filter((cell) => used.has(cell)).length < Math.max(cells.length, width) * 2 / 3 &&
      !(cells.length === width && cells.length - good === 1 && isAlphabet([...used, ...letters(cells)]));
  }
  if (notation !== "names" && good < width - 1 && /\p{L}{3}/u.test(text)) return true;
  if (notation !== "names" && /^\p{L}{3}/u.test(fields[0]) && !row.delimited) return true;
  return good * 2 < Math.max(cells.length, width);
}

function letters(cells: string[]): string[] {
  return cells.filter((cell) => isCell(cell, "letters"));
}

/** Whether `heading` names the columns of a table whose first column holds something other than cells. */
function leavesCorner(heading: Row | undefined, width: number): boolean {
  if (heading?.fields.length === width + 1) return /^(rows?|id|index|no\.?|#|y)$/.test(heading.fields[0]);
  return heading?.fields.length === width && /^(\s*\|\s*\||\s*[,;\t])/.test(heading.text) &&
    countsUp(heading.fields.map((field) => field.replace(/^\D+(?=\d)/, "")));
}

/** The rows from `first` on without their first column, if that cannot be anything but their numbers. */
function dropRowNumbers(all: Row[], first: number, notation: Notation): Row[] | undefined {
  const labels = all.slice(first).map(({ fields }) => fields.length > 1 ? fields[0] : "");
  if (!countsUp(labels.map((label) => label.replace(/^r(ow)? ?(?=\d)/, "")))) return undefined;
  const headed = leavesCorner(all[first - 1], all[first].fields.length - 1) && all[first].indent === 0 &&
    !all[first].text.startsWith("\t");
  if (!headed && labels.every((label) => isCell(label, notation))) return undefined;
  const rows = all.slice(first).map((row) => {
    const label = row.cells[0] === row.fields[0] ? 1 : [...row.fields[0]].length;
    return { ...row, fields: row.fields.slice(1), cells: row.cells.slice(label) };
  });
  return all.slice(0, headed ? first - 1 : first).every((row) => isTitle(row, rows, notation))
    ? rows
    : undefined;
}

/** `ruled` is the number of the line that a Markdown table marks as its heading, if there is one. */
export function dropHeadings(all: Row[], notation: Notation, ruled?: number): Row[] {
  let titles = Math.min(MAX_TITLES, all.length - 1);
  for (let first = 0; first <= titles; first++) {
    const numbered = dropRowNumbers(all, first, notation);
    if (numbered) return numbered;
  }
  while (!all.slice(0, titles).every((row) => isTitle(row, all.slice(titles), notation))) titles--;
  const rows = all.slice(titles);
  const [first, ...rest] = rows;
  if (rest.length < 2 || first.fields.length < 2 || !countsUp(first.cells)) return rows;
  // Markdown demands a heading, so people put the board's first row there as often as real headings.
  if (first.number === ruled) return rows.length === first.cells.length ? rows : rest;
  const used = new Set(rest.flatMap(({ cells }) => cells));
  const unused = first.cells.filter((cell) => !used.has(cell)).length;
  if (first.delimited && unused > 0 && rest.length === first.cells.length && rest.length > 3) {
    throw new InputError(
      "bad_row",
      `Line ${first.number} counts up like column headings. Delete it, or if it is the board's first row, ` +
        "write it without separators.",
    );
  }
  return rows;
}
