import { suitsGrade } from "../flood/solver/deal.ts";
import { remembering } from "../remembering.ts";
import { dayGrade, dayOfBoard } from "./puzzle.ts";

/** As many dates as can be today somewhere on Earth. */
const DATES_KEPT = 3;

/**
 * The path of a date's puzzle: the first of the seeds DATE-1, DATE-2 and so on that a deal of its grade would accept.
 * That rests on the optimum and the reference players, never on how the solver searches. A golden test freezes it.
 */
export const findDayPuzzle = remembering(DATES_KEPT, (date: string): string => {
  const grade = dayGrade(date);
  for (let number = 1;; number++) {
    if (suitsGrade(grade, `${date}-${number}`)) return `/puzzle/${grade}/${date}-${number}`;
  }
});

/** Whether `path` is a daily board, or the very puzzle of its date. For a puzzle that names a date, it searches. */
export function isBoardOfDay(path: string): boolean {
  const date = dayOfBoard(path);
  return date !== undefined && (path.startsWith("/daily/") || findDayPuzzle(date) === path);
}
