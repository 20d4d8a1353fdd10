import type { JSX } from "preact";
import type { Session } from "../../browser/flood/session.ts";
import { COLOR_NAMES } from "../../engine/colors.ts";
import { count } from "../../engine/words.ts";

function lastMove(session: Session): string {
  const { color, size } = session.position.value;
  const gained = size - session.positionAt(session.shown.value.slice(0, -1)).size;
  if (gained > 0) return `${COLOR_NAMES[color]} captured ${count(gained, "cell")}.`;
  return `${COLOR_NAMES[color]} captured nothing.${session.playing.value ? " Undo takes it back." : ""}`;
}

/** The line under the board: level, move, par and target, and what the last move did. */
export function Status({ session, firstVisit }: { session: Session; firstVisit?: boolean }): JSX.Element {
  const { level, kind, board } = session.link;
  const moves = session.moveCount.value, par = session.par.value, beat = session.beat.value;
  const watching = session.watched.value !== undefined;
  const outcome = watching ? null : session.outcome.value;
  const opening = watching ? "The start." : beat ? `Challenge: beat ${count(beat, "move")}.` : firstVisit
    ? (
      <>
        Pick colors to flood the board. <a class="link" href="/help">How?</a>
      </>
    )
    : "Pick a color.";

  return (
    <div class="status">
      <p class="counts">
        <span>
          {level ? "Level " : ""}
          <b>{level ?? (kind === "daily" ? "Daily" : `${board.width}×${board.height}`)}</b>
        </span>{" "}
        <span class={par && par - moves < 3 && outcome !== "won" ? "text-bad" : undefined}>
          Move <b data-moves>{moves}</b>
        </span>{" "}
        {par && (
          <span>
            Par <b data-par>{par}</b>
          </span>
        )}{" "}
        <span class={session.target.value ? undefined : "invisible"}>
          Target <b data-target>{session.target.value}</b>
        </span>
      </p>
      <p role="status" class="message">
        {session.note.value || (moves
          ? (
            <>
              <span class="sr-only">{`Move ${moves}${par ? ` of ${par}` : ""}. `}</span>
              {lastMove(session)}
              {outcome && <span class="sr-only">{` You ${outcome}.`}</span>}
            </>
          )
          : opening)}
      </p>
    </div>
  );
}
