/** Cuts lines into cells, whatever separates them. */
import { isCell, type Notation, respell, splitRun } from "./palette.ts";
import type { Line } from "./text.ts";

export interface Fields {
  /** What stands between the separators, from the first that is not empty to the last. */
  fields: string[];
  /** Whether more than spaces separates them. */
  delimited: boolean;
  /** How many empty cells of a spreadsheet come first. */
  indent: number;
}

export interface Row extends Line, Fields {
  cells: string[];
  /** Words that stood before the cells, such as a chat's time and name. They are no longer in `text`. */
  label?: string;
  /** How many cells are in brackets of their own. */
  marks: number;
  /** If just one is, how many cells follow it. */
  afterMark?: number;
}

/** Only the strongest separator counts, so that the comma of `1,0;2,0` stays a decimal comma. */
const DELIMITERS = [/[|│┃║]/, /;/, /\t/, /[,、]/];
/** As spreadsheets and NumPy write one. */
const WHOLE_NUMBER = /^(\d+)(?:[.,]0*)?(?:e\+00)?$/;
const MARKED = /[[({<] ?([^\s,;|[\](){}<>]{1,12}) ?[\])}>]/g;
/** Up to a colon that follows a word, or else a chat's time. The colons of `:red_square:` do not count. */
const LABEL =
  /^(?=.{0,80}\p{L})[^_]{1,80}(?<!\d(?=:\d)|square|circle):(?!\w+_)|^ ?\[[^\]]{0,30}\d:\d\d[^\]]{0,9}\]/u;
const PADDING = /[\s,;、|│┃║]/;

export function fieldsOf(text: string): Fields {
  const line = respell(text).replace(MARKED, " $1 ").replace(/^[ >]+|[[\](){}]/g, " ");
  let start = 0, end = line.length;
  while (start < end && PADDING.test(line[start])) start++;
  while (start < end && PADDING.test(line[end - 1])) end--;
  const core = line.slice(start, end).replace(/\s+/g, (gap) => gap.replace(/[^\t]/g, "") || " ")
    .replace(/\s?([,;])\s?/g, "$1");
  const delimiter = DELIMITERS.find((mark) => mark.test(core));
  const fields = core.split(delimiter ?? " ").map((field) => field.trim().replace(WHOLE_NUMBER, "$1"));
  const indent = line.slice(0, start).replace(/[^,;]/g, "").length;
  return { fields, delimited: delimiter !== undefined, indent };
}

/** How much of a line shows its notation. */
const SAMPLE = 48;

/** The notation that most of the lines are in. */
function notationOf(lines: Fields[]): Notation {
  const votes = (notation: Notation): number =>
    lines.reduce((sum, { fields }, i) => {
      const cells = fields.slice(0, SAMPLE).flatMap((field) => splitRun(field.slice(0, SAMPLE), notation));
      const share = cells.filter((cell) => isCell(cell, notation)).length / (cells.length || 1);
      // Titles come first and are made of letters, so later lines count for more.
      return sum + (cells.length > 1 ? share * (i + 1) ** 2 : 0);
    }, 0);
  const [digits, emoji, names, letters] = (["digits", "emoji", "names", "letters"] as const).map(votes);
  // Names are letters too, so letters win only where the others are rare.
  const best = Math.max(digits, emoji, names, letters / 2);
  return best === digits ? "digits" : best === emoji ? "emoji" : best === names ? "names" : "letters";
}

export interface Rows {
  rows: Row[];
  notation: Notation;
}

function cellsOf(fields: string[], notation: Notation, separate: boolean): string[] {
  return fields.filter((field) => field !== "").flatMap((field) => {
    const words = field.split(" ");
    if (!separate) return words.flatMap((word) => splitRun(word, notation));
    return words.every((word) => isCell(word, notation)) ? words : [field];
  });
}

function isSpaced({ text, fields }: Line & Fields): boolean {
  return fields.length > 1 && fields.every((field) => field.length <= 2) && /\S[\s,;|]/.test(text.trim());
}

function splitLines(lines: Line[]): Rows {
  const split = lines.map((line) => ({ ...line, ...fieldsOf(line.text) }));
  const notation = notationOf(split);
  const spaced = split.filter(isSpaced).length * 2 >= split.length;
  const rows = split.map((line): Row => {
    // Among separate cells `12` is a number to refuse. In `0110 12` the space is a stray one.
    const separate = line.fields.length > 1 && notation !== "emoji" && (line.delimited || spaced);
    const text = respell(line.text);
    const marks = [...text.matchAll(MARKED)].filter(([, cell]) => cell === "10" || isCell(cell, notation));
    const row = { ...line, cells: cellsOf(line.fields, notation, separate), marks: marks.length };
    if (marks.length !== 1) return row;
    const { fields } = fieldsOf(text.slice(marks[0].index + marks[0][0].length));
    return { ...row, afterMark: cellsOf(fields, notation, separate).length };
  });
  return { rows, notation };
}

/** The cells of each line. A label is taken off if what follows it is a row like the others. */
export function rowsOf(lines: Line[]): Rows {
  const bare = lines.map((line) => {
    const label = LABEL.exec(line.text)?.[0];
    return label ? { ...line, label: label.trim(), text: line.text.slice(label.length) } : line;
  });
  const { rows, notation } = splitLines(bare);
  const unlabeled = rows.filter((row) => !row.label && row.cells.every((cell) => isCell(cell, notation)));
  const width = usualWidth(unlabeled.length > 0 ? unlabeled : rows);
  const fits = ({ label, cells }: Row): boolean =>
    !label || width > 1 && cells.length === width && cells.every((cell) => isCell(cell, notation));
  if (rows.every(fits)) return { rows, notation };
  return splitLines(rows.map((row, i) => fits(row) ? bare[i] : lines[i]));
}

/** The number of cells that most rows have. */
export function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((most, entry) => entry[1] > most[1] ? entry : most)[0];
}
