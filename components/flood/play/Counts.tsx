import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";
import { say } from "../../../words/say.ts";

function nameOf({ kind, level, grade, board }: BoardLink): [label: string, name: string | number] {
  if (level) return [say.flood.counts.level, level];
  if (grade) return [say.flood.counts.grade, grade];
  return [say.flood.counts[kind === "daily" ? kind : "board"], `${board.width}×${board.height}`];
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
        {label}{" "}
        <bdi>
          <b>{name}</b>
          {/* A level is named for its size, which is why the first is 4. */}
          {level && `×${level}`}
        </bdi>
      </span>{" "}
      <span data-short={short || undefined}>
        {say.flood.counts.move} <b data-moves>{moves}</b>
      </span>{" "}
      {par && (
        <span data-taught={lesson === "par" || undefined}>
          {say.flood.counts.par} <b data-par>{par}</b>
        </span>
      )}{" "}
      {kind !== "puzzle" && (
        <span class={target ? undefined : "invisible"} data-taught={lesson === "target" || undefined}>
          {say.flood.counts.target} <b data-target>{target}</b>
        </span>
      )}
    </p>
  );
}
