/** Where a board's page leads next. */
import type { Session } from "../../../browser/flood/session.ts";
import { levelAfter, levelPath } from "../../../engine/flood/climb.ts";
import { gradeAfter } from "../../../engine/flood/puzzles.ts";
import { modePath } from "./new-board.ts";
import { say } from "../../../words/say.ts";

/** Without JavaScript it goes by the server's answer, and otherwise by what the device knows. */
function ladderPath({ ready, result: { receipt, climb } }: Session, level: number): string {
  if (!ready.value && receipt.value) return receipt.value.next;
  const next = levelAfter(level, (other) => climb.value.won.has(other));
  return next ? levelPath(climb.value, next) : "/finale";
}

function nextPuzzle(
  { game: { outcome }, result: { solved } }: Session,
  grade: number,
): [path: string, label: string] {
  const next = outcome.value === "won" ? gradeAfter(solved.value ?? {}, grade) : grade;
  return [
    `/puzzle/${next}`,
    next === grade ? say.floodResult.nextPuzzle : say.ladder.playGrade({ grade: next }),
  ];
}

/** The path and words of a result's main button. */
export function wayOn(session: Session): [path: string, label: string] {
  const { level, grade, kind } = session.link;
  if (grade) return nextPuzzle(session, grade);
  if (!level || session.game.outcome.value === "lost") {
    return [modePath(session.link), kind === "daily" ? say.flood.freePlay : say.flood.newBoard];
  }
  const path = ladderPath(session, level);
  return [
    path,
    path === "/finale"
      ? say.ladder.seeFinale
      : say.floodResult.playLevel({ level: Number(path.split("/")[2]) }),
  ];
}
