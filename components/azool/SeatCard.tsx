import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../site/Icon.tsx";
import { BOT, CROWN, PERSON } from "./icons.ts";
import { Tile } from "./Tile.tsx";
import type { Occupant } from "./occupants.ts";

interface Props {
  player: Occupant;
  seat: number;
  score: number;
  /** It is this seat's turn, or its board is being scored. */
  active: boolean;
  hasMarker: boolean;
  won: boolean;
  /** Given to a small board, which a tap brings to the front. */
  onEnlarge?: () => void;
  children: ComponentChildren;
}

/** A seat's name and score around its board. */
export function SeatCard(
  { player, seat, score, active, hasMarker, won, onEnlarge, children }: Props,
): JSX.Element {
  return (
    <div
      class="az-seat"
      role="group"
      aria-label={`Seat ${seat + 1}: ${player.name}`}
      data-seat={seat}
      data-active={active || won || undefined}
    >
      <div class="az-plate">
        <Icon d={won ? CROWN : player.bot ? BOT : PERSON} />
        <h2 class="az-name">
          <bdi>{player.name}</bdi>
          {player.note && <small>{` · ${player.note}`}</small>}
        </h2>
        {hasMarker && (
          <span class="az-starts" role="img" aria-label="Starts the next round">
            <Tile piece="marker" />
          </span>
        )}
        <p class="az-score">
          <b key={score} data-score>{score}</b>
          <span class="sr-only">points</span>
        </p>
      </div>
      {children}
      {onEnlarge && (
        <button
          type="button"
          class="az-enlarge"
          aria-label={`Enlarge board: ${player.name}`}
          onClick={onEnlarge}
        />
      )}
      {player.badge}
    </div>
  );
}
