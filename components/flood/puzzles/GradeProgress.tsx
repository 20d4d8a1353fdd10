import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { LAST_GRADE, WINS_TO_RISE, winsAt } from "../../../engine/flood/puzzles.ts";
import { say } from "../../../words/say.ts";

/** The wins that a grade asks for, `wins` of them ticked, as tall as the text around them. */
export function GradeWins({ wins }: { wins: number }): JSX.Element {
  return (
    <svg
      class="inline-block h-[1em] flex-none"
      viewBox={`0 0 ${24 * WINS_TO_RISE} 24`}
      role="img"
      aria-label={say.ladder.wins({ wins, needed: WINS_TO_RISE })}
      data-grade-wins={wins}
      fill="none"
      stroke-width="2.5"
    >
      {Array.from({ length: WINS_TO_RISE }, (_, i) =>
        i < wins
          ? (
            <g key={i}>
              <circle cx={12 + 24 * i} cy="12" r="10.5" fill="var(--good)" />
              <path d={`M${7 + 24 * i} 12l3.5 4 6.5-7.5`} stroke="var(--card)" />
            </g>
          )
          : <circle key={i} cx={12 + 24 * i} cy="12" r="9" stroke="var(--muted)" stroke-width="1.5" />)}
    </svg>
  );
}

function outlook(grade: number, wins: number): string {
  const left = WINS_TO_RISE - wins;
  if (grade === LAST_GRADE) return left ? say.ladder.topGrade : say.ladder.beatTopGrade;
  return left
    ? say.ladder.winsToGrade({ wins: left, grade: grade + 1 })
    : say.ladder.gradeOpen({ grade: grade + 1 });
}

/** How near the next grade is. The server draws a board for no one in particular, so the wins come later. */
export function GradeProgress({ session, grade }: { session: Session; grade: number }): JSX.Element {
  const solved = session.result.solved.value, wins = winsAt(solved ?? {}, grade);
  return (
    <p class="grade-progress flex flex-wrap items-center justify-between gap-x-3 text-sm text-muted">
      <span class={`flex flex-1 items-center gap-2 ${solved ? "" : "invisible"}`}>
        <span class="flex text-lg">
          <GradeWins wins={wins} />
        </span>
        {outlook(grade, wins)}
      </span>
      <a class="link py-1" href="/puzzles">{say.ladder.allGrades}</a>
    </p>
  );
}
