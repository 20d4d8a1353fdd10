/** The rule: a board is a run of lines that each hold equally many cells in one notation. */
import { asDamaged, roleOf, rowWithin } from "./edges.ts";
import { numberedAt } from "./numbering.ts";
import { isAlphabet, isProse } from "./palette.ts";
import { leftOut, type Note } from "./reading.ts";
import { countsUp, matches, type Row } from "./row.ts";
import { isLike, sizedAt } from "./sizes.ts";

/** The rows of one board, which are `lines.slice(from, to)` but for what `notes` names. */
export interface Run {
  from: number;
  to: number;
  rows: Row[];
  notes: Note[];
  /** Given by a line of sizes. */
  width?: number;
}

const isSquare = (rows: Row[]): boolean => rows.length === rows[0].cells.length;

const touches = (line?: Row): boolean => !!line && line.above !== "gap";

/** A size that is written like the row below it is believed only right after another board with a size. */
function sizedRun(lines: Row[], at: number, previous?: Run): Run | undefined {
  const believed = !isLike(lines[at], lines[at + 1]) || previous?.width && previous.to === at;
  const sized = believed && sizedAt(lines, at);
  if (!sized) return undefined;
  const { rows, width, height } = sized;
  const notes: Note[] = [{ kind: "size", line: lines[at].number, width, height }];
  return { from: at, to: at + 1 + rows.length, rows, notes, width };
}

function numberedRun(lines: Row[], at: number): Run | undefined {
  const rows = numberedAt(lines, at);
  return rows && { from: at, to: at + rows.length, rows, notes: [{ kind: "numbers", line: rows[0].number }] };
}

function touchingRows(lines: Row[], at: number): Row[] {
  let to = at + 1;
  while (touches(lines[to]) && matches(lines[at], lines[to]) && !sizedRun(lines, to)) to++;
  return lines.slice(at, to);
}

/** The equal rows from `at` on, up to any title. A row that is alone between gaps is no board, so it joins them. */
function equalRows(lines: Row[], at: number): Row[] {
  let part = touchingRows(lines, at);
  const rows = [...part];
  while (matches(lines[at], lines[at + rows.length]) && !sizedRun(lines, at + rows.length)) {
    const next = touchingRows(lines, at + rows.length);
    if (part.length > 1 && next.length > 1 || isSquare(part) || isSquare(next)) break;
    rows.push(...part = next);
  }
  const title = rows.findIndex((row, i) => roleOf(row, rows.toSpliced(i, 1)) === "title");
  return title < 0 ? rows : rows.slice(0, title);
}

/** Takes in the lines on one side of a run that belong to it, though they are not rows like the others. */
function extend(run: Run, lines: Row[], step: 1 | -1, limit: number): void {
  const sound = [...run.rows];
  for (let at = step > 0 ? run.to : run.from - 1; at !== limit; at += step) {
    if (!touches(lines[step > 0 ? at : at + 1]) || sizedRun(lines, at) || numberedAt(lines, at)) return;
    const within = rowWithin(lines[at], sound), row = within ?? asDamaged(lines[at], sound);
    if (!row) return;
    run.rows = step > 0 ? [...run.rows, row] : [row, ...run.rows];
    [run.from, run.to] = [Math.min(run.from, at), Math.max(run.to, at + 1)];
    if (within) return;
  }
}

function plainRun(lines: Row[], at: number, done: number): Run | undefined {
  const { notation, fields } = lines[at], rows = notation ? equalRows(lines, at) : [];
  const cells = rows.flatMap((row) => row.cells);
  const sure = rows.filter((row, i) => roleOf(row, rows.toSpliced(i, 1)) === "row").flatMap((row) =>
    row.cells
  );
  if (rows.length === 0 || isProse(cells, notation!) && !(sure.length > 0 && isAlphabet(sure))) {
    return undefined;
  }
  // One line alone may be a word, or stand above a longer run, which has the better claim to say what a row is.
  const yields = notation === "letters" && !isAlphabet(cells) ||
    lines[at + 2] && matches(lines[at + 1], lines[at + 2]);
  if (rows.length === 1 && yields) return undefined;
  const notes = rows.slice(1).filter((row) => row.above === "gap").slice(0, 1)
    .map(({ number }): Note => ({ kind: "joined", line: number }));
  // Markdown demands headings, so people put the board's first row there as often as real ones.
  if (rows.length > 2 && rows[1].above === "rule" && countsUp(fields) && !isSquare(rows)) {
    return { from: at, to: at + rows.length, rows: rows.slice(1), notes: [leftOut(rows[0]), ...notes] };
  }
  const run: Run = { from: at, to: at + rows.length, rows, notes };
  extend(run, lines, -1, done - 1);
  extend(run, lines, 1, lines.length);
  return run.rows.length > 1 ? run : undefined;
}

export function runsOf(lines: Row[]): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < lines.length; at++) {
    const previous = runs.at(-1);
    const run = sizedRun(lines, at, previous) ?? numberedRun(lines, at) ??
      plainRun(lines, at, previous?.to ?? 0);
    if (!run) continue;
    runs.push(run);
    at = run.to - 1;
  }
  return runs;
}
