import type { JSX } from "preact";
import type { Analysis, Choice } from "../../../engine/azool/review/analysis.ts";
import { faultOf, reasonFor } from "../../../engine/azool/review/reason.ts";
import type { State } from "../../../engine/azool/state.ts";
import { isSamePick } from "../../../engine/azool/moves.ts";
import { Tile } from "../board/Tile.tsx";
import { moveText } from "../words.ts";
import { leadText, SLIP } from "./costs.ts";

/** The best few moves, and under them the move played if it is none of those. */
export function rowsOf({ choices, played }: Analysis): readonly Choice[] {
  return played && !choices.some((choice) => isSame(choice, played)) ? [...choices, played] : choices;
}

function isSame({ move }: Choice, other?: Choice): boolean {
  return isSamePick(move, other?.move) && move.to === other?.move.to;
}

interface Props {
  state: State;
  analysis: Analysis;
  /** By seat, as they stand within a sentence. */
  names: readonly string[];
  /** The row that is drawn on the board. */
  chosen: number;
  onChoose(row: number): void;
}

/** The moves of one position with their values, and the reason for the one on the board. */
export function Choices({ state, analysis, names, chosen, onChoose }: Props): JSX.Element {
  const rows = rowsOf(analysis), { played, loss } = analysis, { move, exact } = rows[chosen];
  const slip = played && loss >= SLIP ? played : undefined;
  const fault = slip && faultOf(state, slip.move, rows[0].move, names);
  const shortfall = fault ?? "What the move played gives up shows only later in the game.";
  return (
    <>
      <p class="az-reason" data-reason>
        {!isSame(rows[chosen], slip) && <b>{reasonFor(state, move, names)}</b>}{" "}
        {slip && (isSame(rows[chosen], slip) ? shortfall : chosen === 0 && fault)}
      </p>
      <div class="az-choices">
        {rows.map((choice, row) => (
          <button
            key={row}
            type="button"
            aria-pressed={row === chosen}
            data-choice
            onClick={() => onChoose(row)}
          >
            <Tile piece={choice.move.color} />
            <span>
              {moveText(state, choice.move)} {isSame(choice, played) && <small>Played</small>}
            </span>{" "}
            <b>{leadText(choice.value, choice.exact)} {choice.exact && <small data-exact>exact</small>}</b>
          </button>
        ))}
      </div>
      <p class="text-xs text-muted">
        {exact
          ? "Exact: the search saw the end of the game. This is the final margin with best play."
          : "A value is the mover’s expected lead at the end, judged without seeing the next deal."}
      </p>
    </>
  );
}
