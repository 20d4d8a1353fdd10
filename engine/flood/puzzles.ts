/** The grades of puzzles, and how a player rises through them. */
import type { Shape } from "./board.ts";

export const FIRST_GRADE = 1;
export const LAST_GRADE = 10;
export const GRADES: readonly number[] = Array.from({ length: LAST_GRADE }, (_, i) => FIRST_GRADE + i);

/** Unassisted wins, each on a different board, that open the next grade. */
export const WINS_TO_RISE = 3;

/** Each grade's side and number of colors. Every puzzle's link depends on these, so they never change. */
const SIZES = [[5, 4], [5, 5], [6, 5], [7, 5], [7, 6], [8, 6], [9, 6], [10, 6], [11, 6], [12, 6]];

export function puzzleShape(grade: number): Shape {
  const [side, colors] = SIZES[grade - FIRST_GRADE];
  return { width: side, height: side, colors, start: 0 };
}

/** For each grade, the seeds of the first few puzzles that a player won unassisted. */
export type Solved = Readonly<Record<number, readonly string[]>>;

/** `solved` with one more win. A board counts once, and a grade keeps only as many as open the next. */
export function withSolved(solved: Solved, grade: number, seed: string): Solved {
  const seeds = new Set(solved[grade]).add(seed);
  return { ...solved, [grade]: [...seeds].slice(0, WINS_TO_RISE) };
}

/** How many of the wins that a grade asks for the player has. */
export function winsAt(solved: Solved, grade: number): number {
  return solved[grade]?.length ?? 0;
}

/** The player's grade: the highest that is open. */
export function gradeOf(solved: Solved): number {
  return GRADES.findLast((grade) => winsAt(solved, grade - 1) === WINS_TO_RISE) ?? FIRST_GRADE;
}

/** The grade to go on with after a win at `grade`: the next, if that is now the player's. */
export function gradeAfter(solved: Solved, grade: number): number {
  return gradeOf(solved) === grade + 1 ? grade + 1 : grade;
}
