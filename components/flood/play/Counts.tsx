import type { JSX } from "preact";
import type { Visit } from "../../../browser/flood/visit.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";

function nameOf({ kind, level, grade, board }: BoardLink): [label: string, name: string | number] {
  if (level) return ["Level", level];
  if (grade) return ["Grade", grade];
  return [kind === "daily" ? "Daily" : "Board", `${board.width}×${board.height}`];
}

/** The figures above the board: which board it is, the moves made, par and the target. */
export function Counts({ visit: { session, lessons } }: { visit: Visit }): JSX.Element {
  const { kind, board: { par } } = session.link, [label, name] = nameOf(session.link);
  const moves = session.moveCount.value, lesson = lessons.now.value;
  const target = session.target.value ?? session.receipt.value?.target;
  const short = par !== null && par - moves < 3 && session.position.value.captured.includes(0);
  return (
    <p class="counts">
      <span>
        {label} <b>{name}</b>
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
