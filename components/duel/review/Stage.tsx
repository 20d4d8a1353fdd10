import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../../engine/duel/game.ts";
import { packGame } from "../../../engine/duel/packed.ts";
import type { ReviewedGame } from "../../../engine/duel/review-link.ts";
import { say } from "../../../words/say.ts";
import { RematchCall } from "../../tables/Rematch.tsx";
import { DuelBoard } from "../DuelBoard.tsx";
import { seenFrom, SIDES } from "../layers.tsx";
import { duelOnline } from "../online.tsx";
import { Scores } from "../Scores.tsx";
import { playersOf } from "./words.ts";

interface Props {
  game: ReviewedGame;
  position: Position;
  /** What lies over the board. */
  layer?: ComponentChildren;
  onPick?(color: number): void;
  /** Something else stood in this place until now, and had the focus. */
  takesFocus?: boolean;
  /** The panel's content. */
  children: ComponentChildren;
}

/** The review's page: the board, with a panel beside it or under it. */
export function Stage({ game, position, layer, onPick, takesFocus, children }: Props): JSX.Element {
  const { seed, moves, you } = game, home = you ?? 0;

  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) panel.current!.focus({ preventScroll: true });
  }, []);
  return (
    <div class="flood duel" style={SIDES}>
      <div class="intro">
        <h1 class="title">{say.duelReview.title}</h1>
      </div>
      <div class="contents" data-watching="review">
        <div class="stage">
          <Scores position={position} players={playersOf(game)} home={home} />
          <DuelBoard
            position={seenFrom(home, position)}
            yours={you !== undefined}
            preview={useSignal(undefined)}
            onPick={(color) => onPick?.(color)}
          >
            {layer}
          </DuelBoard>
        </div>
        <div class="side">
          <section ref={panel} class="panel card review" aria-label={say.duelReview.panel} tabIndex={-1}>
            {children}
          </section>
        </div>
      </div>
      <div class="duel-onward">
        <a class="btn" href="/duel">{say.site.playGame({ game: say.names.games.duel })}</a>
        <RematchCall game={duelOnline} played={packGame(seed, moves)} />
      </div>
    </div>
  );
}
