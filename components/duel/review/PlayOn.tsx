import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Thinker } from "../../../browser/duel/duel.worker.ts";
import { botMove } from "../../../browser/duel/bot-move.ts";
import type { WorkerClient } from "../../../browser/site/worker-client.ts";
import { botName } from "../../../engine/duel/bot-names.ts";
import { isOver, play, type Position } from "../../../engine/duel/game.ts";
import type { ReviewedGame } from "../../../engine/duel/review-link.ts";
import { DuelView } from "../DuelView.tsx";
import { FAILED } from "./words.ts";

const PERFECT = "bot5";
const INTRO = "Play on against the perfect bot. This game is only practice.";

interface Props {
  game: ReviewedGame;
  from: Position;
  thinker: WorkerClient<Thinker>;
  onBack(): void;
}

/** Practice from a position of the review, against perfect play. It is neither saved nor recorded. */
export function PlayOn({ game: { names, you }, from, thinker, onBack }: Props): JSX.Element {
  const [position, setPosition] = useState(from), [failed, setFailed] = useState(false);
  const own = you ?? from.turn, heading = useRef<HTMLHeadingElement>(null);
  const players = names.map((name, seat) =>
    seat === own ? { name, you: true, note: "practice" } : { name: botName(PERFECT), note: "perfect" }
  );

  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);
  useEffect(() => {
    if (position.turn === own || isOver(position)) return;
    botMove(thinker, position, PERFECT).then((color) => {
      setFailed(color === undefined);
      if (color !== undefined) setPosition((now) => now === position ? play(now, color) : now);
    });
  }, [position]);

  const again = (): void => setPosition(from);
  return (
    <>
      <h1 ref={heading} class="sr-only" tabIndex={-1}>Practice against perfect play</h1>
      <DuelView
        position={position}
        players={players}
        home={own}
        seats={[own]}
        onMove={(color) => setPosition(play(position, color))}
        notice={failed ? FAILED : position === from ? INTRO : undefined}
        ending={<button type="button" class="btn-main" onClick={again}>Try again</button>}
        controls={<button type="button" class="btn flex-1" onClick={onBack}>Back to the review</button>}
      />
    </>
  );
}
