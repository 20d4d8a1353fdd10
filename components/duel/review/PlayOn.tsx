import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Thinker } from "../../../browser/duel/duel.worker.ts";
import { botMove } from "../../../browser/duel/bot-move.ts";
import type { WorkerClient } from "../../../browser/site/worker-client.ts";
import { botName } from "../../../engine/duel/bot-names.ts";
import { isOver, play, type Position } from "../../../engine/duel/game.ts";
import type { ReviewedGame } from "../../../engine/duel/review-link.ts";
import { say } from "../../../words/say.ts";
import { DuelView } from "../DuelView.tsx";

const PERFECT = "bot5";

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
    seat === own
      ? { name, you: true, note: say.duelReview.notes.practice }
      : { name: botName(PERFECT), note: say.duelReview.notes.perfect }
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
      <h1 ref={heading} class="sr-only" tabIndex={-1}>{say.duelReview.practice}</h1>
      <DuelView
        position={position}
        players={players}
        home={own}
        seats={[own]}
        onMove={(color) => setPosition(play(position, color))}
        notice={failed ? say.duelReview.failed : position === from ? say.duelReview.practiceIntro : undefined}
        ending={<button type="button" class="btn-main" onClick={again}>{say.duelReview.tryAgain}</button>}
        controls={<button type="button" class="btn flex-1" onClick={onBack}>{say.duelReview.back}</button>}
      />
    </>
  );
}
