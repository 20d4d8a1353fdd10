import type { JSX } from "preact";
import { gradeOf, LAST_GRADE, type Solved, winsAt } from "../../../engine/flood/puzzles.ts";
import { GradeWins } from "../puzzles/GradeProgress.tsx";
import { say } from "../../../words/say.ts";

/** The player's grade of puzzle, and the wins at it. */
export function GradeFigures({ solved }: { solved: Solved }): JSX.Element {
  const grade = gradeOf(solved);
  return (
    <p class="flex flex-wrap items-center gap-x-4 gap-y-1">
      <span class="text-muted">
        {say.floodStats.grade({
          grade,
          last: LAST_GRADE,
          figure: (text) => <b class="text-2xl font-extrabold text-ink" data-figure="Grade">{text}</b>,
        })}
      </span>
      <span class="flex flex-1 text-xl">
        <GradeWins wins={winsAt(solved, grade)} />
      </span>
      <a class="link" href="/puzzles">{say.ladder.allGrades}</a>
    </p>
  );
}
