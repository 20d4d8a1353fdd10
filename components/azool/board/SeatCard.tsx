import type { ComponentChildren, JSX } from "preact";
import { BOT, Icon } from "../../site/Icon.tsx";
import { CROWN } from "../icons.ts";
import { Tile } from "./Tile.tsx";
import type { Occupant } from "../../site/occupants.ts";
import { signed } from "../words.ts";
import { say } from "../../../words/say.ts";

interface Props {
  player: Occupant;
  seat: number;
  score: number;
  /** What the score would gain or lose if the round ended now. */
  pending: number;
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
  { player, seat, score, pending, active, hasMarker, won, onEnlarge, children }: Props,
): JSX.Element {
  return (
    <div
      class="az-seat"
      role="group"
      aria-label={say.azool.seat({ seat: seat + 1, name: player.name })}
      data-seat={seat}
      data-active={active || won || undefined}
    >
      <div class="az-plate">
        <span class="az-seat-number" aria-hidden="true">{seat + 1}</span>
        {(won || player.bot) && <Icon d={won ? CROWN : BOT} />}
        <h2 class="az-name">
          <bdi>{player.name}</bdi>
          {player.note && <small>{` · ${player.note}`}</small>}
        </h2>
        {hasMarker && (
          <span class="az-starts" role="img" aria-label={say.azool.hasMarker}>
            <Tile piece="marker" />
          </span>
        )}
        <p class="az-score">
          <b key={score} data-score>{score}</b>
          <span class="sr-only">{say.azool.pointsUnit({ points: score })}</span>
          {pending !== 0 && (
            <span class="az-pending" data-pending={pending} title={say.azool.pendingTitle}>
              {say.azool.pending({ change: signed(pending), note: (text) => <span>{text}</span> })}
            </span>
          )}
        </p>
      </div>
      {children}
      {onEnlarge && (
        <button
          type="button"
          class="az-enlarge"
          aria-label={say.azool.enlarge({ name: player.name })}
          onClick={onEnlarge}
        />
      )}
      {player.badge}
    </div>
  );
}
