/** What a line at the edge of a run of rows is: a title, a row with a mistake in it, or words around a row. */
import { MAX_SIDE } from "../limits.ts";
import { isAlphabet, isCell } from "./palette.ts";
import { cellsOf, countsUp, fieldsOf, isMostly, isSquare, type Row, rowOf } from "./row.ts";
import { isNumberedTitle, withoutFigures } from "./text.ts";

/** Longer than any message that someone types around a row. */
const MAX_MESSAGE = 500;

/** Whether cells suit the rows. Any word is letters, so those must be the rows' own or from the same alphabet. */
function suit(cells: string[], rows: Row[]): boolean {
  const notation = rows[0].notation!;
  if (!cells.every((cell) => isCell(cell, notation))) return false;
  return notation !== "letters" || cells.every((cell) => rows.some((row) => row.cells.includes(cell))) ||
    isAlphabet([...cells, ...rows.flatMap((row) => row.cells)]);
}

/** Whether a line has the letter case and the spacing of most rows. */
function isWrittenLike(line: Row, rows: Row[]): boolean {
  const styleOf = ({ body }: Row): string =>
    `${[/\p{Lu}/u, /\p{Ll}/u, /[^\s,;|][\s,;|]+[^\s,;|]/].map((trait) => trait.test(body))}`;
  const style = styleOf(line), sample = rows.slice(0, MAX_SIDE);
  return sample.filter((row) => styleOf(row) === style).length * 2 >= sample.length;
}

/** Letters are a row if they suit the other rows and are written like them, and a title if neither holds. */
export function roleOf(line: Row, others: Row[]): "row" | "title" | "either" {
  if (line.notation !== "letters" || others.length === 0) return "row";
  if (line.fields.length === line.cells.length) {
    return countsUp(line.cells) && !suit(line.cells, others) ? "title" : "row";
  }
  const suits = suit(line.cells, others);
  return suits !== isWrittenLike(line, others) ? "either" : suits ? "row" : "title";
}

/** `line` as a faulty row, if it is mostly cells, or is laid out just like the rows and has some. */
export function asDamaged(line: Row, rows: Row[]): Row | undefined {
  const [model] = rows, notation = model.notation!, width = model.cells.length;
  if (notation === "digits" && isNumberedTitle(line.text)) return undefined;
  // A number after a label, as in `Score: 120`, is a title.
  const cells = cellsOf(fieldsOf(withoutFigures(notation === "digits" ? line.text : line.body)), notation);
  if (cells.length > width * 2 || cells.length * 2 < width) return undefined;
  if (countsUp(line.fields) && !suit(line.fields, rows)) return undefined;
  if (notation === "letters" && !isWrittenLike(line, rows)) return undefined;
  const good = cells.filter((cell) => suit([cell], rows) || notation === "emoji" && /\p{So}/u.test(cell));
  const sameLayout = cells.length === width && line.fields.length === model.fields.length;
  const isRow = sameLayout ? good.length > 0 : isMostly(good, cells);
  return isRow ? { ...line, notation, cells: cellsOf(line, notation) } : undefined;
}

/** The row that `line` holds among other words, as in `try this RGBY`. Those words become its label. */
export function rowWithin(line: Row, rows: Row[]): Row | undefined {
  const notation = rows[0].notation!, width = rows[0].cells.length;
  // Numbers are common in titles, and a square is not short of a row.
  if (line.text.length > MAX_MESSAGE || notation === "digits" && isSquare(rows)) return undefined;
  const words = withoutFigures(line.text).trim().split(/\s+/);
  const isCells = words.map((word) => suit(cellsOf(fieldsOf(word), notation), rows));
  for (let from = 0, to = 0; from < words.length; from = to + 1) {
    for (to = from; isCells[to];) to++;
    const row = rowOf(line, words.slice(from, to).join(" "));
    const label = words.toSpliced(from, to - from).join(" ");
    if (label && row.notation === notation && row.cells.length === width) {
      return { ...row, label, unsure: true };
    }
  }
}
