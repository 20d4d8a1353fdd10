import type { JSX } from "preact";
import type { Step } from "../../../engine/azool/game.ts";
import { Tile } from "./Tile.tsx";
import type { Occupant } from "../../site/occupants.ts";
import { stepText } from "../words.ts";
import { say } from "../../../words/say.ts";

/** Everything that has happened, newest first. */
export function MoveLog(
  { steps, players }: { steps: readonly Step[]; players: readonly Occupant[] },
): JSX.Element {
  return (
    <details class="az-log" open>
      <summary>{say.azool.log}</summary>
      <ol tabIndex={0} aria-label={say.azool.logOrder}>
        {steps.map((step, index) => (
          <li key={index} data-kind={step.kind}>
            {step.kind === "move" && <Tile piece={step.move.color} />}
            {stepText(steps.slice(0, index + 1), players)}
          </li>
        )).reverse()}
      </ol>
    </details>
  );
}
