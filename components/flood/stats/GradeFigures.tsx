import type { JSX } from "preact";
import { gradeOf, LAST_GRADE, type Solved, winsAt } from "../../../engine/flood/puzzles.ts";
import { GradeWins } from "../puzzles/GradeProgress.tsx";

/** The player's grade of puzzle, and the wins at it. */
export function GradeFigures({ solved }: { solved: Solved }): JSX.Element {
  const grade = gradeOf(solved);
  return (
    <p class="flex flex-wrap items-center gap-x-4 gap-y-1">
      <span class="text-muted">
        Grade <b class="text-2xl font-extrabold text-ink" data-figure="Grade">{grade}</b> of {LAST_GRADE}
      </span>
      <span class="flex flex-1 text-xl">
        <GradeWins wins={winsAt(solved, grade)} />
      </span>
      <a class="link" href="/puzzles">All grades</a>
    </p>
  );
}
