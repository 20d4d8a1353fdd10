import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Thinker } from "../../../browser/duel/duel.worker.ts";
import { startBackground } from "../../../browser/site/background.ts";
import { guardDoubleTaps, isEcho } from "../../../browser/site/double-tap.ts";
import { WorkerClient } from "../../../browser/site/worker-client.ts";
import { seededCells } from "../../../engine/duel/board.ts";
import { isOver, play, type Position, positionsOf } from "../../../engine/duel/game.ts";
import type { ReviewedGame } from "../../../engine/duel/review-link.ts";
import { decidingMove, type ReviewStep } from "../../../engine/duel/review.ts";
import { say } from "../../../words/say.ts";
import { Stepper } from "../../site/Stepper.tsx";
import { useColorKeys } from "../color-keys.ts";
import { BestLine } from "./BestLine.tsx";
import { MarginChart } from "./MarginChart.tsx";
import { PlayOn } from "./PlayOn.tsx";
import { Answer, choicesAt, Question, type Slip, SlipLayer } from "./Slip.tsx";
import { Stage } from "./Stage.tsx";
import { endText, headline, playedText, playersOf, unfairText } from "./words.ts";

interface StudyProps {
  game: ReviewedGame;
  positions: Position[];
  steps: ReviewStep[];
  thinker: WorkerClient<Thinker>;
}

/** What the player has done about one mistake. */
interface Work {
  missed?: number[];
  better?: number;
  found?: boolean;
  won?: number[];
}

/** It opens on the move that decided the game. At each mistake, the player may look for a better color. */
function Study({ game, positions, steps, thinker }: StudyProps): JSX.Element {
  const { moves, you } = game, home = you ?? 0;
  const deciding = decidingMove(steps), mistakes = steps.flatMap(({ lost, index }) => lost ? [index] : []);
  const [step, setStep] = useState(deciding ?? mistakes[0] ?? 0);
  const [work, setWork] = useState<Record<number, Work>>({});
  /** Where the player has gone from the review, or that they are back. */
  const [visit, setVisit] = useState<"practice" | { from: number; end: Position } | "back">();
  const [failed, setFailed] = useState(false), lineButton = useRef<HTMLButtonElement>(null);

  const position = positions[step], values = steps[step], played = Number(moves[step]);
  const { missed = [], better, found = false, won } = work[step] ?? {};
  const slip: Slip | undefined = values.lost ? { position, values, played, better, won } : undefined;
  const asking = slip && better === undefined;
  const note = (more: Work): void => setWork((work) => ({ ...work, [step]: { ...work[step], ...more } }));
  const fail = (): void => setFailed(true), back = (): void => setVisit("back");

  function reveal(better: number, found: boolean): void {
    // A color that was guessed is about to go, with the focus.
    lineButton.current!.focus({ preventScroll: true });
    note({ better, found });
    thinker.call((remote) => remote.cellsMissed(position, played, better)).then((won) => note({ won }), fail);
  }

  function guess(color: number): void {
    if (!asking || !choicesAt(slip).includes(color)) return;
    if (values.best.includes(color)) reveal(color, true);
    else note({ missed: [...missed, color] });
  }

  function goOn(): void {
    if (asking) return reveal(values.best[0], false);
    // The second half of a double tap on "Show me" would skip the answer.
    if (isEcho(true)) return;
    thinker.call((remote) => remote.playOut(play(position, better ?? played)))
      .then((end) => setVisit({ from: step, end }), fail);
  }

  function comment(): JSX.Element {
    if (step === moves.length) return <p>{endText(position)}</p>;
    if (!slip) return <p>{playedText(game, step)} {say.duelReview.noneBetter}</p>;
    if (better !== undefined) return <Answer slip={slip} better={better} found={found} />;
    return <Question slip={slip} intro={playedText(game, step)} missed={missed} onGuess={guess} />;
  }

  useColorKeys((color) => (!visit || visit === "back") && guess(color));
  if (visit === "practice") return <PlayOn game={game} from={position} thinker={thinker} onBack={back} />;
  if (typeof visit === "object") return <BestLine game={game} {...visit} onBack={back} />;
  return (
    <Stage
      game={game}
      position={position}
      layer={slip && <SlipLayer slip={slip} home={home} />}
      onPick={guess}
      takesFocus={visit === "back"}
    >
      <p data-review="done">
        <b>{headline(game, steps, deciding)}</b>{" "}
        {steps[0].margin !== 0 && <span data-unfair>{unfairText(steps[0].margin)}</span>}
      </p>
      <div class="slip" aria-live="polite">{comment()}</div>
      {failed && <p class="notice" role="alert">{say.duelReview.failed}</p>}
      <p class="ways mt-0">
        <button ref={lineButton} type="button" class="btn" disabled={step === moves.length} onClick={goOn}>
          {asking ? say.duelReview.showMe : say.duelReview.watch}
        </button>
        <button type="button" class="btn" disabled={isOver(position)} onClick={() => setVisit("practice")}>
          {say.duelReview.playOn}
        </button>
      </p>
      <Stepper step={step} steps={moves.length} onStep={setStep}>
        <button
          type="button"
          class="btn-main px-2"
          disabled={mistakes.length === 0}
          onClick={() => setStep(mistakes.find((index) => index > step) ?? mistakes[0])}
        >
          {say.duelReview.nextMistake}
        </button>
      </Stepper>
      {moves && (
        <MarginChart
          steps={steps}
          moves={moves}
          seat={home}
          name={say.duelReview.lead(playersOf(game)[home])}
          step={step}
          onStep={setStep}
        />
      )}
    </Stage>
  );
}

/** The review of a game. `worker` is the URL of the solver's worker. */
export function Review({ game, worker }: { game: ReviewedGame; worker: string }): JSX.Element {
  const positions = useMemo(() => positionsOf(seededCells(game.seed), game.moves), []);
  const thinker = useMemo(() => new WorkerClient<Thinker>(worker), []), end = positions.at(-1)!;
  const [steps, setSteps] = useState<ReviewStep[] | "failed">();
  useEffect(() => {
    guardDoubleTaps();
    startBackground();
    thinker.call((remote) => remote.review(end)).then(setSteps, () => setSteps("failed"));
  }, []);
  return (
    <div>
      {Array.isArray(steps)
        ? <Study game={game} positions={positions} steps={steps} thinker={thinker} />
        : (
          <Stage game={game} position={end}>
            <p class="h-40 text-muted" role="status">
              {steps ? say.duelReview.failed : say.duelReview.studying}
            </p>
          </Stage>
        )}
    </div>
  );
}
