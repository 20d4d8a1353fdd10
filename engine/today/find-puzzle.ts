import { suitsGrade } from "../flood/solver/deal.ts";
import { dayGrade, dayPuzzlePath } from "./puzzle.ts";

/**
 * The number of a date's first board that a deal of its grade would accept. It rests on the optimum and on the
 * reference players, never on how the solver searches. People share these puzzles, so a golden test freezes it.
 */
export function findDayPuzzle(date: string): number {
  for (let number = 1;; number++) {
    const seed = dayPuzzlePath(date, number).split("/").at(-1)!;
    if (suitsGrade(dayGrade(date), seed)) return number;
  }
}
