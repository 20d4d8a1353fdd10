/** Tries each way to read a run. One that survives is the board, and several are a question. */
import { attempt, InputError } from "../../errors.ts";
import { roleOf } from "./edges.ts";
import { type Grid, readRows } from "./grid.ts";
import { belowSize, besideNumbers, numbersOf } from "./margins.ts";
import { type Doubt, type Entry, entryOf, leftOut } from "./reading.ts";
import { countsUp, isSquare, type Row } from "./row.ts";

/** A shorter row or column counts up by chance too often to ask about it. */
const MIN_COUNT = 4;
const MAX_TITLES = 4;

/** The other grids that some rows give, if the first of them is not simply cells. */
type Alternative = (rows: Row[]) => Grid[];

const withoutTitles: Alternative = (rows) => {
  const isRow = (row: Row, y: number): boolean => !row.unsure && roleOf(row, rows.slice(y + 1)) === "row";
  const titles = rows.slice(0, Math.max(0, Math.min(rows.findIndex(isRow), MAX_TITLES)));
  return titles.map((_, y) => ({ rows: rows.slice(y + 1), notes: titles.slice(0, y + 1).map(leftOut) }));
};

const withoutEndings: Alternative = (rows) =>
  withoutTitles(rows.toReversed()).map((grid) => ({ ...grid, rows: grid.rows.toReversed() }));

const withoutSize: Alternative = (rows) => {
  const grid = belowSize(rows), [, , colors = Infinity] = numbersOf(rows[0]);
  if (!grid || grid.certain || rows.length === grid.width) return [];
  const step = grid.rows.length + 1;
  const repeats = rows.every((row, y) => y % step > 0 || `${row.cells}` === `${rows[0].cells}`);
  const fits = repeats && new Set(grid.rows.flatMap((row) => row.cells)).size <= colors;
  return fits ? [{ ...grid, notes: [...grid.notes, ...rows.slice(step).map(leftOut)] }] : [];
};

const withoutHeadings: Alternative = ([first, ...rows]) =>
  rows.length >= MIN_COUNT && isSquare(rows) && countsUp(first.fields)
    ? [{ rows, notes: [leftOut(first)] }]
    : [];

const withoutNumbers: Alternative = (rows) => {
  const grid = besideNumbers(rows);
  return grid?.rows.length === rows.length && rows.length >= MIN_COUNT && isSquare(grid.rows) ? [grid] : [];
};

/** Squares with an empty column or a space between them. */
const sideBySide: Alternative = (rows) => {
  const side = rows.length, squares = rows[0].cells.length / side;
  const hasGap = ({ fields, cells }: Row): boolean =>
    fields[side] === "" || fields[0] === cells.slice(0, side).join("");
  if (side < 3 || squares < 2 || !Number.isInteger(squares) || !rows.every(hasGap)) return [];
  return Array.from({ length: squares }, (_, i) => ({
    rows: rows.map((row) => ({
      ...row,
      body: "",
      fields: [],
      cells: row.cells.slice(i * side, (i + 1) * side),
    })),
    notes: [],
  }));
};

/** The question that each alternative raises, and the index of the row that it is about. */
const ALTERNATIVES: [Doubt["kind"], Alternative, row: number][] = [
  ["title", withoutTitles, 0],
  ["title", withoutEndings, -1],
  ["size", withoutSize, 0],
  ["headings", withoutHeadings, 0],
  ["numbers", withoutNumbers, 0],
  ["side-by-side", sideBySide, 0],
];

export function readRun(run: Grid): Entry {
  const asIs = attempt(() => readRows(run));
  // A faulty run is refused, and never trimmed into another board.
  if (asIs instanceof InputError || run.width) return entryOf(asIs, run.rows[0].number);
  const survivors = [{ ...run, reading: asIs }];
  let question: Omit<Doubt, "readings"> | undefined;
  for (const [kind, alternative, row] of ALTERNATIVES) {
    for (const { rows, notes } of survivors.filter(({ width }) => !width)) {
      for (const other of alternative(rows)) {
        const grid = { ...other, notes: [...notes, ...other.notes] }, reading = attempt(() => readRows(grid));
        if (reading instanceof InputError) continue;
        survivors.push({ ...grid, reading });
        question ??= { kind, line: rows.at(row)!.number, text: rows.at(row)!.text.trim() };
      }
    }
  }
  if (!question) return entryOf(asIs, run.rows[0].number);
  const readings = survivors.map(({ reading }) => ({ ...reading, asCells: reading === asIs }));
  return { doubt: { ...question, readings } };
}
