/** The rule: a board is a run of lines that each hold equally many cells in one notation. */
import { asDamaged, roleOf, rowWithin } from "./edges.ts";
import type { Grid } from "./grid.ts";
import { belowSize, besideNumbers } from "./margins.ts";
import { isAlphabet, isProse } from "./palette.ts";
import { leftOut, type Note } from "./reading.ts";
import { countsUp, isSquare, matches, type Row } from "./row.ts";

/** The grid that `lines.slice(from, to)` make. */
export interface Run extends Grid {
  from: number;
  to: number;
}

/** A run whose margin cannot be cells. Right after a board with a size, a size may be written like a row. */
function framedRun(lines: Row[], from: number, previous?: Run): Run | undefined {
  const rest = lines.slice(from), sized = belowSize(rest), numbered = besideNumbers(rest, lines[from - 1]);
  if (sized && (sized.certain || previous?.width && previous.to === from)) {
    return { ...sized, from, to: from + 1 + sized.rows.length };
  }
  return numbered?.certain ? { ...numbered, from, to: from + numbered.rows.length } : undefined;
}

/** A row that is alone between gaps is no board, so it joins its neighbors, unless they are already a square. */
function areOneGrid(above: Row[], below: Row[]): boolean {
  return (above.length === 1 || below.length === 1) && !isSquare(above) && !isSquare(below);
}

/** The equal rows that `lines` begin with, up to any title. */
function equalRows(lines: Row[]): Row[] {
  const continues = (y: number): boolean =>
    matches(lines[0], lines[y]) && !belowSize(lines.slice(y))?.certain;
  const rows: Row[] = [];
  let previous: Row[] | undefined;
  do {
    let end = rows.length + 1;
    while (continues(end) && lines[end].above !== "gap") end++;
    const part = lines.slice(rows.length, end);
    if (previous && !areOneGrid(previous, part)) break;
    rows.push(...part);
    previous = part;
  } while (continues(rows.length));
  const title = rows.findIndex((row, y) => roleOf(row, rows.toSpliced(y, 1)) === "title");
  return title < 0 ? rows : rows.slice(0, title);
}

/** Whether equal lines are only words, though they are all letters. */
function areWords(rows: Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells), { notation } = rows[0];
  if (rows.length === 1) return notation === "letters" && !isAlphabet(cells);
  if (!isProse(cells, notation!)) return false;
  const sure = rows.filter((row, y) => roleOf(row, rows.toSpliced(y, 1)) === "row");
  return sure.length === 0 || !isAlphabet(sure.flatMap((row) => row.cells));
}

/** The lines from `start` outward that belong to `rows`, though they are not rows like them. */
function fringe(lines: Row[], rows: Row[], start: number, step: 1 | -1, limit: number): Row[] {
  const taken: Row[] = [];
  for (let at = start; at !== limit && !taken.at(-1)?.unsure; at += step) {
    if (lines[step > 0 ? at : at + 1].above === "gap" || framedRun(lines, at)) break;
    const row = rowWithin(lines[at], rows) ?? asDamaged(lines[at], rows);
    if (!row) break;
    taken.push(row);
  }
  return taken;
}

function plainRun(lines: Row[], at: number, done: number): Run | undefined {
  const equal = lines[at].notation ? equalRows(lines.slice(at)) : [], end = at + equal.length;
  // A longer run below one line has the better claim to say what a row is.
  const yields = equal.length === 1 && end + 1 < lines.length && matches(lines[end], lines[end + 1]);
  if (equal.length === 0 || yields || areWords(equal)) return undefined;
  const joined = equal.slice(1).find((row) => row.above === "gap");
  const notes: Note[] = joined ? [{ kind: "joined", line: joined.number }] : [];
  // Markdown demands headings, so people put the board's first row there as often as real ones.
  const isHeaded = equal.length > 2 && equal[1].above === "rule" && countsUp(equal[0].fields) &&
    !isSquare(equal);
  if (isHeaded) return { from: at, to: end, rows: equal.slice(1), notes: [leftOut(equal[0]), ...notes] };
  const above = fringe(lines, equal, at - 1, -1, done - 1);
  const below = fringe(lines, equal, end, 1, lines.length);
  const rows = [...above.toReversed(), ...equal, ...below];
  return rows.length > 1 ? { from: at - above.length, to: end + below.length, rows, notes } : undefined;
}

export function runsOf(lines: Row[]): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < lines.length;) {
    const run = framedRun(lines, at, runs.at(-1)) ?? plainRun(lines, at, runs.at(-1)?.to ?? 0);
    if (run) runs.push(run);
    at = run?.to ?? at + 1;
  }
  return runs;
}
