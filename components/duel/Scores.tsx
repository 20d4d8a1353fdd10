import type { JSX } from "preact";
import { fillOf } from "../../engine/colors.ts";
import { CELLS } from "../../engine/duel/board.ts";
import { isOver, type Position } from "../../engine/duel/game.ts";
import { sayNumber } from "../../words/intl.ts";
import { say } from "../../words/say.ts";
import { ColorSymbol } from "../site/ColorSymbol.tsx";
import type { Occupant } from "../site/occupants.ts";
import { Swatch } from "../site/Swatch.tsx";

interface Props {
  position: Position;
  /** By seat. */
  players: readonly Occupant[];
  /** The seat at the bottom left. Its card is on the left, on the side of its corner, in every language. */
  home: number;
}

/** Each seat's name, color and score, and under them how the board is shared. A pointer marks the seat to move. */
export function Scores({ position, players, home }: Props): JSX.Element {
  const { colors, scores, turn } = position, seats = [home, 1 - home];
  return (
    <div class="duel-scores" dir="ltr">
      {seats.map((seat) => {
        const { name, note, badge } = players[seat], toMove = seat === turn && !isOver(position);
        return (
          <div key={seat} class="duel-seat" data-seat={seat} data-turn={toMove || undefined}>
            <span class="swatched">
              <Swatch color={colors[seat]} />
              <ColorSymbol color={colors[seat]} />
            </span>
            <span class="duel-name">
              <bdi>{name}</bdi> <small dir="auto">{toMove ? say.duel.notes.toMove : note}</small>
            </span>{" "}
            <b data-score>{sayNumber(scores[seat])}</b>
            {badge}
          </div>
        );
      })}
      <div class="duel-share" aria-hidden="true">
        {seats.map((seat) => (
          <i key={seat} style={`width:${100 * scores[seat] / CELLS}%;background:${fillOf(colors[seat])}`} />
        ))}
      </div>
    </div>
  );
}
