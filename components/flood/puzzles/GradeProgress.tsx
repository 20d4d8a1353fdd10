import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { LAST_GRADE, WINS_TO_RISE, winsAt } from "../../../engine/flood/puzzles.ts";
import { count } from "../../../engine/words.ts";
import { GradeWins } from "./GradeWins.tsx";

function outlook(grade: number, wins: number): string {
  const left = WINS_TO_RISE - wins;
  if (grade === LAST_GRADE) return left ? "This is the top grade." : "Top grade mastered!";
  return left ? `${count(left, "win")} to grade ${grade + 1}.` : `Grade ${grade + 1} is open!`;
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
      <a class="link py-1" href="/puzzles">All grades</a>
    </p>
  );
}
