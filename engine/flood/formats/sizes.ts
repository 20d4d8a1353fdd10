/** Lines that give the size of the board below them, as in contests and data sets. */
import { MAX_SIDE, MIN_SIDE } from "../limits.ts";
import { matches, type Row } from "./row.ts";

export interface Size {
  width: number;
  height: number;
}

/** The numbers of a line that has nothing but one to three of them. */
export function numbersOf({ fields, label }: Row): number[] {
  const fits = !label && fields.length <= 3 && fields.every((field) => /^(0|[1-9]\d{0,2})$/.test(field));
  return fits ? fields.map(Number) : [];
}

/** What a line's numbers may mean, likeliest first: rows and columns, columns and rows, or a side and colors. */
export function sizesOf(line: Row): Size[] {
  const [first, second = first] = numbersOf(line);
  return [[second, first], [first, second], [first, first]]
    .filter((sides) => sides.every((side) => side >= MIN_SIDE && side <= MAX_SIDE))
    .map(([width, height]) => ({ width, height }));
}

/** Whether a line is written just like a row, and so may be one itself. */
export function isLike(line: Row, row?: Row): boolean {
  return matches(line, row) && line.fields.length === row!.fields.length;
}

/**
 * The size that `lines[at]` gives, and the rows that fit it: a line for each, or one for all the cells. A row that
 * runs on below them shows that the size is wrong, unless it is written like the size and may be the next.
 */
export function sizedAt(lines: Row[], at: number): (Size & { rows: Row[] }) | undefined {
  const first = lines.at(at + 1);
  for (const size of first ? sizesOf(lines[at]) : []) {
    if (first!.cells.length === size.width * size.height) return { ...size, rows: [first!] };
    const rows = lines.slice(at + 1, at + 1 + size.height), next = lines.at(at + 1 + size.height);
    if (rows.length < size.height || !rows.every((row) => matches(row, first))) continue;
    const isSize = next && numbersOf(next).length > 1 && next.fields.length === lines[at].fields.length;
    const runsOn = next && next.above !== "gap" && isLike(next, first) && !isSize;
    if (first!.cells.length === size.width && !runsOn) return { ...size, rows };
  }
  return undefined;
}
