/** The places where a run can be read in two ways. Both are read, and neither is preferred. */
import { attempt } from "../../errors.ts";
import { roleOf } from "./edges.ts";
import { readRows } from "./grid.ts";
import { unnumbered } from "./numbering.ts";
import { type Doubt, type Entry, entryOf, leftOut, type Reading } from "./reading.ts";
import { countsUp, type Row } from "./row.ts";
import type { Run } from "./runs.ts";
import { isLike, numbersOf, sizedAt } from "./sizes.ts";

/** A shorter row or column counts up by chance too often to ask about it. */
const MIN_COUNT = 4;
const MAX_TITLES = 4;

/** A line in doubt, and what the run is if that line is not simply cells. */
type Fork = [kind: Doubt["kind"], line: Row, ...others: Run[]];

function without(run: Run, lines: Row[]): Run {
  const rows = run.rows.filter((row) => !lines.includes(row));
  return { ...run, rows, notes: [...run.notes, ...lines.map(leftOut)] };
}

function titlesAt(end: "top" | "bottom", run: Run): Fork | undefined {
  const rows = end === "top" ? run.rows : run.rows.toReversed();
  const count = rows.findIndex((row, i) =>
    i === MAX_TITLES || !row.unsure && roleOf(row, rows.slice(i + 1)) === "row"
  );
  const others = rows.slice(0, count).map((_, i) => without(run, rows.slice(0, i + 1)));
  return count > 0 ? ["title", rows[0], ...others] : undefined;
}

function size(run: Run): Fork | undefined {
  const { rows } = run, [first] = rows, sized = isLike(first, rows[1]) && sizedAt(rows, 0);
  if (!sized || rows.length === sized.width) return;
  const { width, height } = sized, [, , colors = Infinity] = numbersOf(first);
  const repeats = rows.every((row, y) => y % (height + 1) > 0 || `${row.cells}` === `${first.cells}`);
  if (!repeats || new Set(sized.rows.flatMap((row) => row.cells)).size > colors) return;
  const { notes } = without(run, rows.slice(height + 1));
  notes.unshift({ kind: "size", line: first.number, width, height });
  return ["size", first, { ...run, rows: sized.rows, notes }];
}

function headings(run: Run): Fork | undefined {
  const [first, ...rest] = run.rows;
  if (rest.length < MIN_COUNT || rest.length !== first.cells.length || !countsUp(first.fields)) return;
  return ["headings", first, without(run, [first])];
}

function numbers(run: Run): Fork | undefined {
  const rows = unnumbered(run.rows), [first] = run.rows;
  if (rows.length < Math.max(MIN_COUNT, run.rows.length) || rows.length !== rows[0].cells.length) return;
  return ["numbers", first, { ...run, rows, notes: [...run.notes, { kind: "numbers", line: first.number }] }];
}

/** Squares with an empty column or a space between them. */
function sideBySide(run: Run): Fork | undefined {
  const { rows } = run, side = rows.length, squares = rows[0].cells.length / side;
  const hasGap = ({ fields, cells }: Row): boolean =>
    fields[side] === "" || fields[0] === cells.slice(0, side).join("");
  if (side < 3 || squares < 2 || !Number.isInteger(squares) || !rows.every(hasGap)) return;
  const square = (_: unknown, i: number): Run => ({
    ...run,
    rows: rows.map((row) => ({
      ...row,
      body: "",
      fields: [],
      cells: row.cells.slice(i * side, (i + 1) * side),
    })),
  });
  return ["side-by-side", rows[0], ...Array.from({ length: squares }, square)];
}

const FORKS = [
  titlesAt.bind(null, "top"),
  titlesAt.bind(null, "bottom"),
  size,
  headings,
  numbers,
  sideBySide,
];

function readingsIn(entry: Entry): Reading[] {
  return "doubt" in entry ? entry.doubt.readings : "reading" in entry ? [entry.reading] : [];
}

/** The run's board, or its first doubt with every board that the answers lead to. */
export function readRun(run: Run, forks = run.width ? [] : FORKS): Entry {
  if (forks.length === 0) {
    return entryOf(attempt(() => readRows(run.rows, run.notes, run.width)), run.rows[0].number);
  }
  const rest = forks.slice(1), asCells = readRun(run, rest);
  const fork = "error" in asCells ? undefined : forks[0](run);
  if (!fork) return asCells;
  const [kind, { number, text }, ...others] = fork;
  const otherwise = others.filter(({ rows }) => rows.length > 1).flatMap((other) =>
    readingsIn(readRun(other, rest))
  );
  if (otherwise.length === 0) return asCells;
  const readings = [
    ...readingsIn(asCells).map((reading) => ({ ...reading, asCells: true })),
    ...otherwise.map((reading) => ({ ...reading, asCells: false })),
  ];
  return { doubt: { kind, line: number, text: text.trim(), readings } };
}
