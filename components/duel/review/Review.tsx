import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Thinker } from "../../../browser/duel/duel.worker.ts";
import { startBackground } from "../../../browser/site/background.ts";
import { guardDoubleTaps, isEcho } from "../../../browser/site/double-tap.ts";
import { WorkerClient } from "../../../browser/site/worker-client.ts";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { seededCells } from "../../../engine/duel/board.ts";
import { captures, legalMoves, play, type Position, positionsOf } from "../../../engine/duel/game.ts";
import { packGame } from "../../../engine/duel/packed.ts";
import type { ReviewedGame } from "../../../engine/duel/review-link.ts";
import { decidingMove, type ReviewStep } from "../../../engine/duel/review.ts";
import type { Effect } from "../../../engine/flood/reasons.ts";
import { count } from "../../../engine/words.ts";
import { ColorButton } from "../../flood/board/ColorButton.tsx";
import { PreviewLayer } from "../../flood/board/layers.tsx";
import { ComparisonLayer } from "../../flood/review/ComparisonLayer.tsx";
import { toldApart } from "../../site/occupants.ts";
import { Playback } from "../../site/Playback.tsx";
import { Stepper } from "../../site/Stepper.tsx";
import { RematchCall } from "../../tables/Rematch.tsx";
import { DuelBoard } from "../DuelBoard.tsx";
import { areaOf, floodBoard, seenFrom, SIDES } from "../layers.tsx";
import { duelOnline } from "../online.tsx";
import { Scores } from "../Scores.tsx";
import { MarginChart } from "./MarginChart.tsx";
import { costText, endText, headline, leadOf, outlookText, playedText, unfairText } from "./words.ts";

const FAILED = "The solver could not be loaded. Check the connection, then reload.";

interface StageProps {
  game: ReviewedGame;
  position: Position;
  /** What lies over the board. */
  layer?: ComponentChildren;
  onPick?(color: number): void;
  /** The panel's content. */
  children: ComponentChildren;
}

/** The board, with the review's panel beside it or under it. */
function Stage({ game: { names, you }, position, layer, onPick, children }: StageProps): JSX.Element {
  const players = toldApart(names.map((name, seat) => ({ name, you: seat === you }))), home = you ?? 0;
  return (
    <div class="contents" data-watching="review">
      <div class="stage">
        <Scores position={position} players={players} home={home} />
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
        <section class="panel card review" aria-label="Review">{children}</section>
      </div>
    </div>
  );
}

/** A game that leaves the real one at `step`, and is played perfectly from there. */
interface Branch {
  step: number;
  moves: string;
}

/** Plays a branch out. At its end, it outlines the cells that the better move's player did not have in the game. */
function BranchView(
  { game, end, branch, onBack }: { game: ReviewedGame; end: Position; branch: Branch; onBack(): void },
): JSX.Element {
  const positions = useMemo(() => positionsOf(end.cells, branch.moves), [branch]);
  const [step, setStep] = useState(branch.step), home = game.you ?? 0;
  const real = seenFrom(home, end),
    best = seenFrom(home, positions.at(-1)!),
    mover = positions[branch.step].turn === home ? 0 : 1;
  const gained = [...best.owners.keys()].filter((cell) =>
    best.owners[cell] === mover && real.owners[cell] !== mover
  );
  const atEnd = step === branch.moves.length;
  return (
    <Stage
      game={game}
      position={positions[step]}
      layer={atEnd && <PreviewLayer board={floodBoard(best.cells)} cells={gained} />}
    >
      <p class="min-h-[3.75rem]" data-best-line={branch.moves} role="status">
        {`With perfect play from move ${branch.step + 1}, the game ends ${best.scores.join("–")}.`}{" "}
        {atEnd && gained.length > 0 && "The dashed cells are those that it wins, and the real game did not."}
      </p>
      <Playback step={step} steps={branch.moves.length} from={branch.step} onStep={setStep} />
      <button type="button" class="btn" onClick={onBack}>Back to the review</button>
    </Stage>
  );
}

function effectOf(position: Position, color: number): Effect {
  return { color, captures: captures(position, color), opens: [] };
}

interface StudyProps {
  game: ReviewedGame;
  positions: Position[];
  steps: ReviewStep[];
  thinker: WorkerClient<Thinker>;
}

/** It opens on the move that decided the game. At each mistake, the player may look for a better color. */
function Study({ game, positions, steps, thinker }: StudyProps): JSX.Element {
  const { moves, names, you } = game, home = you ?? 0, end = positions.at(-1)!;
  const deciding = decidingMove(steps), mistakes = steps.flatMap(({ lost, index }) => lost ? [index] : []);
  const [step, setStep] = useState(deciding ?? mistakes[0] ?? 0);
  /** By step, the colors that were tried in place of the move. */
  const [guesses, setGuesses] = useState<Record<number, number[]>>({});
  const [shown, setShown] = useState<number[]>([]);
  const [branch, setBranch] = useState<Branch | "failed">();
  if (typeof branch === "object") {
    return <BranchView game={game} end={end} branch={branch} onBack={() => setBranch(undefined)} />;
  }

  const { margin, margins, best, lost } = steps[step],
    position = positions[step],
    seen = seenFrom(home, position);
  const played = Number(moves[step]), tried = guesses[step] ?? [];
  const found = tried.find((color) => best.includes(color));
  const better = lost ? found ?? (shown.includes(step) ? best[0] : undefined) : undefined;
  const asking = lost > 0 && better === undefined;
  const choices = legalMoves(position).filter((color) => color !== played);
  const leadAfter = (color: number): number => leadOf(position.turn, margins[color]!);

  function guess(color: number): void {
    if (asking && choices.includes(color)) setGuesses({ ...guesses, [step]: [...tried, color] });
  }

  function goOn(): void {
    if (asking) return setShown([...shown, step]);
    // The second half of a double tap on "Show me" would skip the answer.
    if (isEcho(true)) return;
    thinker.call((remote) => remote.playOut(play(position, better ?? played)))
      .then((moves) => setBranch({ step, moves }), () => setBranch("failed"));
  }

  function slip(): ComponentChildren {
    if (step === moves.length) return <p>{endText(end)}</p>;
    if (!lost) return <p>{playedText(game, step)} No color was better.</p>;
    if (better !== undefined) {
      const name = COLOR_NAMES[better];
      return (
        <>
          <p data-better={better}>
            <b>{found === undefined ? `${name} was better.` : `Yes! ${name} was better.`}</b>{" "}
            {outlookText(better, leadAfter(better))} {outlookText(played, leadAfter(played))}
          </p>
          <p class="text-muted">
            {`✓ ${name} takes ${count(captures(position, better).length, "cell")}.`}
            <br />
            {`✕ ${COLOR_NAMES[played]} took ${count(captures(position, played).length, "cell")}.`}
          </p>
        </>
      );
    }
    const miss = tried.at(-1);
    return (
      <>
        <p>
          {playedText(game, step)} {costText(leadOf(position.turn, margin), leadAfter(played))}{" "}
          <b>
            {miss === undefined
              ? "Which color was best?"
              : `${outlookText(miss, leadAfter(miss))} Try another.`}
          </b>
        </p>
        <div class="slip-guesses" role="group" aria-label="A better move">
          {choices.map((color) => (
            <ColorButton
              key={color}
              color={color}
              aria-label={COLOR_NAMES[color]}
              aria-disabled={tried.includes(color) || undefined}
              data-guess={color}
              onClick={() => guess(color)}
            />
          ))}
        </div>
      </>
    );
  }

  const layer = lost > 0 && (
    <ComparisonLayer
      board={floodBoard(seen.cells)}
      position={areaOf(seen, 0, 1)}
      played={effectOf(seen, played)}
      better={better === undefined ? undefined : effectOf(seen, better)}
    />
  );
  return (
    <Stage game={game} position={position} layer={layer} onPick={guess}>
      <p data-review="done">
        <b>{headline(game, steps, deciding)}</b>{" "}
        {steps[0].margin !== 0 && <span data-unfair>{unfairText(steps[0].margin)}</span>}
      </p>
      <div class="slip" aria-live="polite">{branch === "failed" ? FAILED : slip()}</div>
      <p class="ways mt-0">
        <button type="button" class="btn" disabled={step === moves.length} onClick={goOn}>
          {asking ? "Show me" : "Watch the rest"}
        </button>
        <button
          type="button"
          class="btn-main"
          disabled={mistakes.length === 0}
          onClick={() => setStep(mistakes.find((index) => index > step) ?? mistakes[0])}
        >
          Next mistake
        </button>
      </p>
      <Stepper step={step} steps={moves.length} onStep={setStep} />
      <MarginChart
        steps={steps}
        moves={moves}
        seat={home}
        name={you === undefined ? `${names[0]}’s lead with perfect play` : "Your lead with perfect play"}
        step={step}
        onStep={setStep}
      />
    </Stage>
  );
}

/** The review of a game. `worker` is the URL of the solver's worker. */
export function Review({ game, worker }: { game: ReviewedGame; worker: string }): JSX.Element {
  const positions = useMemo(() => positionsOf(seededCells(game.seed), game.moves), []),
    end = positions.at(-1)!;
  const thinker = useMemo(() => new WorkerClient<Thinker>(worker), []);
  const [steps, setSteps] = useState<ReviewStep[] | "failed">();
  useEffect(() => {
    guardDoubleTaps();
    startBackground();
    thinker.call((remote) => remote.review(end)).then(setSteps, () => setSteps("failed"));
  }, []);
  return (
    <div class="flood duel" style={SIDES}>
      <div class="intro">
        <h1 class="title">Duel review</h1>
      </div>
      {Array.isArray(steps)
        ? <Study game={game} positions={positions} steps={steps} thinker={thinker} />
        : (
          <Stage game={game} position={end}>
            <p class="h-40 text-muted" role="status">{steps ? FAILED : "Studying the game…"}</p>
          </Stage>
        )}
      <div class="duel-onward">
        <a class="btn" href="/duel">Play Duel</a>
        <RematchCall game={duelOnline} played={packGame(game.seed, game.moves)} />
      </div>
    </div>
  );
}
