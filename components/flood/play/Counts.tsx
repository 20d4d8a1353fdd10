import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";

function nameOf({ kind, level, grade, board }: BoardLink): [label: string, name: string | number] {
  if (level) return ["Level", level];
  if (grade) return ["Grade", grade];
  return [kind === "daily" ? "Daily" : "Board", `${board.width}×${board.height}`];
}

/** The figures above the board: which board it is, the moves made, par and the target. */
export function Counts({ session }: { session: Session }): JSX.Element {
  const { link, view, result, lessons } = session;
  const { kind, level, board: { par } } = link, [label, name] = nameOf(link);
  const moves = view.moveCount.value, lesson = lessons.now.value;
  const target = result.target.value;
  const short = par !== null && par - moves < 3 && view.position.value.captured.includes(0);
  return (
    <p class="counts">
      <span>
        {label} <b>{name}</b>
        {/* A level is named for its size, which is why the first is 4. */}
        {level && `×${level}`}
      </span>{" "}
      <span data-short={short || undefined}>
        Move <b data-moves>{moves}</b>
      </span>{" "}
      {par && (
        <span data-taught={lesson === "par" || undefined}>
          Par <b data-par>{par}</b>
        </span>
      )}{" "}
      {kind !== "puzzle" && (
        <span class={target ? undefined : "invisible"} data-taught={lesson === "target" || undefined}>
          Target <b data-target>{target}</b>
        </span>
      )}
    </p>
  );
}
