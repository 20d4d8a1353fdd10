/** What may stand in a grid's margins: a line that gives its size, and a column that numbers its rows. */
import { MAX_SIDE, MIN_SIDE } from "../limits.ts";
import type { Grid } from "./grid.ts";
import { isCell } from "./palette.ts";
import { countsUp, isLike, matches, type Row, rowOf } from "./row.ts";

/** The grid within a margin. It is `certain` if the margin cannot be cells. */
type Framed = Grid & { certain: boolean };

/** The numbers of a line that has nothing but one to three of them. */
export function numbersOf({ fields, label }: Row): number[] {
  const fits = !label && fields.length <= 3 && fields.every((field) => /^(0|[1-9]\d{0,2})$/.test(field));
  return fits ? fields.map(Number) : [];
}

/** What a line's numbers may mean, likeliest first: rows and columns, columns and rows, or a side and colors. */
export function sizesOf(line: Row): [width: number, height: number][] {
  const [first, second = first] = numbersOf(line);
  const sizes: [number, number][] = [[second, first], [first, second], [first, first]];
  return sizes.filter((sides) => sides.every((side) => side >= MIN_SIDE && side <= MAX_SIDE));
}

/**
 * The rows that fit the size on the first line: a line for each, or one for all the cells. A row that runs on
 * below them shows that the size is wrong, unless it is written like the size and may be the next.
 */
export function belowSize([line, ...below]: Row[]): Framed | undefined {
  for (const [width, height] of below.length > 0 ? sizesOf(line) : []) {
    const [first] = below, isWhole = first.cells.length === width * height;
    const rows = below.slice(0, isWhole ? 1 : height), next = below.at(height);
    const fits = first.cells.length === width && rows.filter((row) => matches(row, first)).length === height;
    const isSize = next && numbersOf(next).length > 1 && next.fields.length === line.fields.length;
    const runsOn = next && next.above !== "gap" && isLike(next, first) && !isSize;
    if (!isWhole && (!fits || runsOn)) continue;
    const notes = [{ kind: "size" as const, line: line.number, width, height }];
    return { rows, width, notes, certain: !isLike(line, first) };
  }
}

const ROW_NUMBER = /^[\s|,;]*(\[\d\d?\]|(?:row ?|r)?\d\d?[.)]?)(?: ?[,;|\t]| )/i;

/** Whether `heading` names the columns of `row`, and leaves its corner empty or names it for the row numbers. */
function namesColumns({ fields, delimited }: Row, { cells, notation }: Row): boolean {
  const isName = (field: string): boolean => !isCell(field, notation!);
  if (fields.length === cells.length) return countsUp(fields) || delimited && fields.every(isName);
  return fields.length === cells.length + 1 && !countsUp(fields) &&
    (/^(rows?|id|index|no\.?|#|y)$/.test(fields[0]) || isName(fields[0]) && countsUp(fields.slice(1)));
}

/** The equal rows beside numbers that count up. Those are no cells if written otherwise or skipped by `heading`. */
export function besideNumbers(lines: Row[], heading?: Row): Framed | undefined {
  const numberOf = ({ body }: Row): number => Number(ROW_NUMBER.exec(body)?.[1].replace(/\D/g, ""));
  const first = Math.min(numberOf(lines[0]), 1), rows: Row[] = [];
  for (const line of lines) {
    if (numberOf(line) !== first + rows.length) break;
    const row = { ...rowOf(line, line.body.replace(ROW_NUMBER, "")), label: line.label };
    if (!matches(row, rows[0] ?? row)) break;
    rows.push(row);
  }
  if (rows.length < 2) return undefined;
  const certain = heading && namesColumns(heading, rows[0]) ||
    rows.every((_, y) => /^\s*\[\d+\][^[]*$/.test(lines[y].body)) ||
    rows.some(({ notation, cells }, y) =>
      lines[y].notation !== notation || lines[y].fields.length < cells.length
    );
  return { rows, notes: [{ kind: "numbers", line: rows[0].number }], certain };
}
