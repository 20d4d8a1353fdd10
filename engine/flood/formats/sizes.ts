/** Lines that give the size of the board below them, as in contests and data sets. */
import type { Board } from "../board.ts";
import { MAX_SIDE, MIN_SIDE } from "../limits.ts";
import type { Row } from "./rows.ts";

export interface Size {
  width: number;
  height: number;
}

/** The numbers of a line that has nothing but one to three of them. */
export function numbersOf({ fields, label }: Row): number[] {
  const fits = !label && fields.length <= 3 && fields.every((field) => /^(0|[1-9]\d{0,2})$/.test(field));
  return fits ? fields.map(Number) : [];
}

/** What the numbers may mean, likeliest first: rows and columns, columns and rows, or a side and colors. */
export function sizesOf([first, second = first]: number[]): Size[] {
  return [[second, first], [first, second], [first, first]]
    .filter((sides) => sides.every((side) => side >= MIN_SIDE && side <= MAX_SIDE))
    .map(([width, height]) => ({ width, height }));
}

/** Whether a line is written just like the `row` below it, and so may be a row itself. */
export function isLike(line: Row, row: Row): boolean {
  return line.fields.length === row.fields.length && line.cells.length === row.cells.length;
}

/**
 * The board that `lines[at]` gives the size of, as its width and its count of lines: a line for each row, or one
 * for all the cells. A row that runs on below it shows that the size is wrong.
 */
export function bodyBelow(lines: Row[], at: number): (Size & { length: number }) | undefined {
  for (const size of sizesOf(numbersOf(lines[at]))) {
    const { width, height } = size;
    if (lines[at + 1]?.cells.length === width * height) return { ...size, length: 1 };
    const rows = lines.slice(at + 1, at + 1 + height), next = lines.at(at + 1 + height);
    if (rows.length < height || rows.some((row) => row.cells.length !== width)) continue;
    const runsOn = next?.number === rows[height - 1].number + 1 && isLike(next, rows[0]) &&
      !(next.fields.length > 1 && next.fields.length === lines[at].fields.length &&
        numbersOf(next).length > 0);
    if (!runsOn) return { ...size, length: height };
  }
  return undefined;
}

/** Whether the first row of a board also gives the rows, columns and colors of those below it. */
export function startsWithSize({ width, height, cells }: Board): boolean {
  if (width > 3) return false;
  const rows = cells.match(RegExp(`.{${width}}`, "g"))!;
  const [first, second, colors = Infinity] = [...rows[0]].map(Number);
  const below = first === width ? second : first;
  return [first, second].includes(width) && below >= MIN_SIDE && height % (below + 1) === 0 &&
    rows.every((row, y) => y % (below + 1) > 0 || row === rows[0]) &&
    new Set(rows.slice(1, below + 1).join("")).size <= colors;
}
