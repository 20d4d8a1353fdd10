/** A first column that numbers the rows. */
import { isCell } from "./palette.ts";
import { countsUp, matches, type Row, rowOf } from "./row.ts";

const ROW_NUMBER = /^[\s|,;]*(\[\d\d?\]|(?:row ?|r)?\d\d?[.)]?)(?: ?[,;|\t]| )/i;

/** The lines from `at` on whose first fields count up from 0 or 1, as the equal rows that follow those fields. */
export function unnumbered(lines: Row[], at = 0): Row[] {
  const rows: Row[] = [];
  for (let first = 0; at + rows.length < lines.length;) {
    const line = lines[at + rows.length], prefix = ROW_NUMBER.exec(line.body);
    const number = Number(prefix?.[1].replace(/\D/g, ""));
    if (rows.length === 0) first = Math.min(number, 1);
    if (number !== first + rows.length) break;
    const row = { ...rowOf(line, line.body.slice(prefix![0].length)), label: line.label };
    if (!matches(row, rows[0] ?? row)) break;
    rows.push(row);
  }
  return rows;
}

/** Whether `heading` names the columns of `row`, and leaves its corner empty or names it for the row numbers. */
function namesColumns({ fields, delimited }: Row, { cells, notation }: Row): boolean {
  const isName = (field: string): boolean => !isCell(field, notation!);
  if (fields.length === cells.length) return countsUp(fields) || delimited && fields.every(isName);
  return fields.length === cells.length + 1 && !countsUp(fields) &&
    (/^(rows?|id|index|no\.?|#|y)$/.test(fields[0]) || isName(fields[0]) && countsUp(fields.slice(1)));
}

/** The rows from `at` on, if their numbers cannot be cells: they are written otherwise, or the headings skip them. */
export function numberedAt(lines: Row[], at: number): Row[] | undefined {
  const rows = unnumbered(lines, at), numbered = lines.slice(at, at + rows.length);
  if (rows.length < 2) return undefined;
  const marked = at > 0 && namesColumns(lines[at - 1], rows[0]) ||
    numbered.every(({ body }) => /^\s*\[\d+\][^[]*$/.test(body)) ||
    numbered.some((line, i) =>
      line.notation !== rows[i].notation || line.fields.length < rows[i].cells.length
    );
  return marked ? rows : undefined;
}
