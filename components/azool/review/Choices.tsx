import type { JSX } from "preact";
import type { Analysis, Choice } from "../../../engine/azool/review/analysis.ts";
import type { State } from "../../../engine/azool/state.ts";
import { isSamePick, type Move } from "../../../engine/azool/moves.ts";
import { Tile } from "../board/Tile.tsx";
import { moveFacts } from "../words.ts";
import { leadText } from "./costs.ts";
import { say } from "../../../words/say.ts";

export function isSameMove(a: Move, b?: Move): boolean {
  return isSamePick(a, b) && a.to === b?.to;
}

interface Props {
  state: State;
  analysis: Analysis;
  /** A move that the viewer has tried, with its value. */
  tried?: Choice;
  /** The move that is drawn on the board. */
  shown?: Move;
  onChoose(move: Move): void;
}

/** The best few moves of a position with their values, and under them the moves played and tried. */
export function Choices(
  { state, analysis: { choices, played }, tried, shown, onChoose }: Props,
): JSX.Element {
  const rows = [...choices, played ?? [], tried ?? []].flat()
    .filter(({ move }, i, all) => all.findIndex((other) => isSameMove(move, other.move)) === i);
  return (
    <>
      <div class="az-choices">
        {rows.map(({ move, value, exact }, row) => (
          <button
            key={row}
            type="button"
            aria-pressed={isSameMove(move, shown)}
            data-choice
            onClick={() => onChoose(move)}
          >
            <Tile piece={move.color} />
            <span>
              {say.azoolReview.move(moveFacts(state, move))}{" "}
              {isSameMove(move, played?.move) && <small>{say.azoolReview.played}</small>}
            </span>{" "}
            <b>
              <bdi dir="ltr">{leadText(value, exact)}</bdi>{" "}
              {exact && <small data-exact>{say.azoolReview.exact}</small>}
            </b>
          </button>
        ))}
      </div>
      <p class="text-xs text-muted">
        {rows.every(({ exact }) => exact) ? say.azoolReview.aboutExact : say.azoolReview.aboutValues}
      </p>
    </>
  );
}
