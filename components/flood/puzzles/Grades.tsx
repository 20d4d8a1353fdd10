import type { JSX } from "preact";
import { boardOf } from "../../../engine/flood/path.ts";
import { gradeOf, GRADES, type Solved, winsAt } from "../../../engine/flood/puzzles.ts";
import { BoardPicture } from "../board/BoardPicture.tsx";
import { GradeWins } from "./GradeProgress.tsx";
import { say } from "../../../words/say.ts";

function Grade({ grade, solved }: { grade: number; solved: Solved }): JSX.Element {
  const sample = boardOf({ kind: "puzzle", grade, seed: "sample" });
  const open = grade <= gradeOf(solved), current = grade === gradeOf(solved);
  const frame = "flex h-full flex-col items-center gap-1 rounded-2xl border-2 p-3 text-center";
  const content = (
    <>
      <div class={`mb-2 w-full max-w-[6rem] ${open ? "" : "opacity-25 grayscale"}`} aria-hidden="true">
        <BoardPicture board={sample} label="" />
      </div>
      <b>{say.ladder.grade({ grade })}</b>
      <span class="text-xs text-muted">
        {say.ladder.sizeAndColors({ size: `${sample.width}×${sample.height}`, colors: sample.colors })}
      </span>
      <span class="mt-auto flex min-h-[1.5rem] items-center text-lg">
        {open
          ? <GradeWins wins={winsAt(solved, grade)} />
          : <span class="text-xs text-muted">{say.ladder.notOpen}</span>}
      </span>
    </>
  );
  if (!open) return <div class={`${frame} border-line`} data-grade={grade}>{content}</div>;
  return (
    <a
      href={`/puzzle/${grade}`}
      class={`${frame} bg-card hover:border-ink ${current ? "border-ink shadow-key" : "border-line"}`}
      aria-current={current ? "step" : undefined}
      data-grade={grade}
    >
      {content}
    </a>
  );
}

/** The page of every grade, online or off. */
export function Grades({ solved }: { solved: Solved }): JSX.Element {
  return (
    <>
      <div class="mb-5 flex flex-wrap items-center justify-between gap-3">
        <div>
          <h1 class="title">{say.ladder.puzzles}</h1>
          <p class="text-muted">{say.ladder.noSpareMove}</p>
        </div>
        <a class="btn-main" href="/puzzle">{say.ladder.playGrade({ grade: gradeOf(solved) })}</a>
      </div>
      <ol class="grid grid-cols-2 gap-2 sm:grid-cols-5">
        {GRADES.map((grade) => (
          <li key={grade}>
            <Grade grade={grade} solved={solved} />
          </li>
        ))}
      </ol>
      <p class="mt-4 text-center text-sm text-muted">
        {say.ladder.howToRise}
      </p>
    </>
  );
}
