/** What the solver adds to the line under the board. Nothing here is needed before the first move. */
import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import type { HintReason } from "../../../engine/flood/hint.ts";
import type { DeadEnd } from "../../../engine/flood/solver/advice.ts";
import { newBoardPath } from "./new-board.ts";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";

function hint(pick: number, reason: HintReason): string {
  const color = colorName(pick);
  switch (reason.kind) {
    case "wins":
      return say.flood.hintWins({ color });
    case "clears":
      return say.flood.hintClears({ color });
    case "most":
      return say.flood.hintMost({ color, cells: reason.cells });
    case "prepares":
      return say.flood.hintPrepares({ color, next: colorName(reason.next), cells: reason.cells });
    case "shortest":
      return say.flood.hintShortest({ color, moves: reason.moves });
  }
}

function DeadEndNews({ session, proven, back }: DeadEnd & { session: Session }): JSX.Element {
  return (
    <b data-dead-end>
      {proven ? say.flood.deadEnd : say.flood.likelyDeadEnd}{" "}
      {back !== undefined && (
        <button type="button" class="link" onClick={() => session.goTo(back)}>
          {back ? say.flood.backToMove({ move: back }) : say.flood.backToStart}
        </button>
      )}
    </b>
  );
}

/** A hint with its reason, that par is out of reach, or a lesson. */
export function Advice({ session }: { session: Session }): JSX.Element {
  const { link, view, adviser, lessons } = session, pointer = view.pointer.value;
  const moves = link.board.par ?? 0;
  if (pointer?.hint) return <>{hint(pointer.color, pointer.hint)}</>;
  if (adviser.unwinnable.value) {
    return (
      <b data-unwinnable>
        {say.flood.unwinnable({ moves })}{" "}
        <a class="link" href={newBoardPath(link)}>{say.flood.dealAnother}</a>
      </b>
    );
  }
  if (adviser.deadEnd.value) return <DeadEndNews session={session} {...adviser.deadEnd.value} />;
  return (
    <b data-lesson>
      {lessons.now.value === "par"
        ? say.flood.parLesson({ moves })
        : say.flood.targetLesson({ moves: adviser.target.value! })}
    </b>
  );
}
