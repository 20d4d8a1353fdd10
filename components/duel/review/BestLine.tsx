import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Position, positionsOf } from "../../../engine/duel/game.ts";
import type { ReviewedGame } from "../../../engine/duel/review-link.ts";
import { say } from "../../../words/say.ts";
import { Playback } from "../../site/Playback.tsx";
import { Stage } from "./Stage.tsx";
import { lineText } from "./words.ts";

interface Props {
  game: ReviewedGame;
  /** The step at which the line leaves the game. */
  from: number;
  end: Position;
  onBack(): void;
}

/** Shows a game that is played perfectly after one move. */
export function BestLine({ game, from, end, onBack }: Props): JSX.Element {
  const positions = useMemo(() => positionsOf(end.cells, end.moves), [end]);
  const [step, setStep] = useState(from);
  return (
    <Stage game={game} position={positions[step]} takesFocus>
      <p data-best-line={end.moves} role="status">{lineText(end, from, game.you ?? 0)}</p>
      <Playback step={step} steps={end.moves.length} from={from} onStep={setStep} />
      <button type="button" class="btn mt-1" onClick={onBack}>{say.duelReview.back}</button>
    </Stage>
  );
}
