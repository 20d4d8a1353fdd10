/** What the solver adds to the line under the board. Nothing here is needed before the first move. */
import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import type { HintReason } from "../../../engine/flood/hint.ts";
import type { DeadEnd } from "../../../engine/flood/solver/advice.ts";
import { count } from "../../../engine/words.ts";
import { newBoardPath } from "./new-board.ts";

function hint(color: number, reason: HintReason): string {
  const name = COLOR_NAMES[color];
  switch (reason.kind) {
    case "wins":
      return `Hint: pick ${name}. It fills the board.`;
    case "clears":
      return `Hint: pick ${name}. It takes every ${name} cell that is left.`;
    case "most":
      return `Hint: pick ${name}. It takes ${count(reason.cells, "cell")}, more than any other color.`;
    case "prepares":
      return `Hint: pick ${name}. After it, ${COLOR_NAMES[reason.next]} can take ${
        count(reason.cells, "cell")
      }.`;
    case "shortest":
      return `Hint: pick ${name}. It starts a way to win in ${reason.moves} moves.`;
  }
}

function DeadEndNews({ session, proven, back }: DeadEnd & { session: Session }): JSX.Element {
  return (
    <b data-dead-end>
      {proven ? "This can't be won within par from here. " : "No way to win within par is known from here. "}
      {back !== undefined && (
        <button type="button" class="link" onClick={() => session.goTo(back)}>
          {back ? `Back to move ${back}` : "Back to the start"}
        </button>
      )}
    </b>
  );
}

/** A hint with its reason, that par is out of reach, or a lesson. */
export function Advice({ session }: { session: Session }): JSX.Element {
  const { link, view, adviser, lessons } = session, pointer = view.pointer.value;
  const limit = count(link.board.par ?? 0, "move");
  if (pointer?.hint) return <>{hint(pointer.color, pointer.hint)}</>;
  if (adviser.unwinnable.value) {
    return (
      <b data-unwinnable>
        {`This board can't be won in ${limit}, as the solver proved. `}
        <a class="link" href={newBoardPath(link)}>Deal another</a>
      </b>
    );
  }
  if (adviser.deadEnd.value) return <DeadEndNews session={session} {...adviser.deadEnd.value} />;
  return (
    <b data-lesson>
      {lessons.now.value === "par"
        ? `Par is your limit: fill the board in ${limit} or fewer.`
        : `Target: finish in ${adviser.target.value} for three stars.`}
    </b>
  );
}
