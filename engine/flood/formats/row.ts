/** Cuts a line into cells. How it is cut never depends on the lines around it. */
import { isCell, type Notation, NOTATIONS, respell, splitRun } from "./palette.ts";
import type { Line } from "./text.ts";

interface Fields {
  /** What stands between the separators, from the first that is not empty to the last. */
  fields: string[];
  /** Whether more than spaces separates them. */
  delimited: boolean;
  /** How many empty cells of a spreadsheet come first. */
  indent: number;
}

/** A line, and what stood between it and the line before. */
export interface PlacedLine extends Line {
  above?: "gap" | "rule";
}

export interface Row extends PlacedLine, Fields {
  /** Words beside the cells, such as a chat's time and name. */
  label?: string;
  /** Whether the cells were picked out from among other words, and so may be words too. */
  unsure?: boolean;
  /** The text without its label. */
  body: string;
  /** Missing if the line is not two or more cells in one notation. */
  notation?: Notation;
  cells: string[];
}

/** Only the strongest separator counts, so that the comma of `1,0;2,0` stays a decimal comma. */
const DELIMITERS = [/[|│┃║]/, /;/, /\t/, /[,、]/];
const PADDING = /[\s,;、|│┃║]/;
/** As spreadsheets and NumPy write one. */
const WHOLE_NUMBER = /^(\d+)(?:[.,]0*)?(?:e\+00)?$/;
const BRACKETED = /[[({<] ?([^\s,;|[\](){}<>]{1,12}) ?[\])}>]/g;
/** Up to the last colon that is not part of a time, or else a chat's time in brackets. */
const LABEL = /^.{1,80}(?<!\d(?=:\d)):(?= ?\S)|^ ?\[[^\]]{0,30}\d:\d\d[^\]]{0,9}\]/;

export function fieldsOf(text: string): Fields {
  const line = respell(text).replace(BRACKETED, " $1 ").replace(/^[ >]+|[[\](){}]/g, " ");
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

/** The cells of a line if it is in `notation`, legal or not. */
export function cellsOf({ fields, delimited }: Fields, notation: Notation): string[] {
  const words = fields.join(" ").split(" ").filter((word) => word !== "");
  const separate = words.length > 1 &&
    (delimited && notation !== "emoji" || words.every((word) => isCell(word, notation)));
  return separate ? words : words.flatMap((word) => splitRun(word, notation));
}

/** A line as a row, or only `part` of it. */
export function rowOf({ number, text, above }: PlacedLine, part = text): Row {
  const label = LABEL.exec(part)?.[0] ?? "", body = part.slice(label.length);
  const row = { number, text, above, body, label: label.trim() || undefined, ...fieldsOf(body) };
  for (const notation of NOTATIONS) {
    const cells = cellsOf(row, notation);
    if (cells.length > 1 && cells.every((cell) => isCell(cell, notation))) return { ...row, notation, cells };
  }
  return { ...row, cells: [] };
}

/** Whether two lines hold equally many cells in one notation. */
export function matches(row: Row, other?: Row): boolean {
  return !!row.notation && row.notation === other?.notation && row.cells.length === other.cells.length;
}

/** Whether a line is written just like a row, and so may be one itself. */
export function isLike(line: Row, row?: Row): boolean {
  return matches(line, row) && line.fields.length === row!.fields.length;
}

/** Whether a line is only cells side by side, but for a stray space. */
export function isBare({ notation, label, fields, cells }: Row): boolean {
  return !!notation && !label && fields.length * 2 <= cells.length;
}

export const isSquare = (rows: Row[]): boolean => rows.length === rows[0].cells.length;

/** Whether so much of a line is cells that the rest is taken for a slip, and not for words. */
export const isMostly = (good: string[], all: string[]): boolean => good.length * 3 >= all.length * 2;

/** The cells that have brackets of their own. */
export function marksOf({ body, notation }: Row): RegExpExecArray[] {
  return [...respell(body).matchAll(BRACKETED)].filter(([, cell]) => notation && isCell(cell, notation));
}

/** Whether labels run 0 1 2, 1 2 3, a b c or c1 c2 c3. */
export function countsUp(labels: string[]): boolean {
  const lettered = labels.every((label) => /^[a-z]$/.test(label));
  const numbers = labels.map((label) =>
    lettered ? parseInt(label, 36) - 9 : Number(/^\D{0,9}(\d+)$/.exec(label)?.[1])
  );
  return labels.length > 1 && numbers[0] <= 1 && numbers.every((number, i) => number === numbers[0] + i);
}
