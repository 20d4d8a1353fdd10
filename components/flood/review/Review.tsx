import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { isEcho } from "../../../browser/site/double-tap.ts";
import { outcomeOf } from "../../../engine/flood/game.ts";
import type { Review as Findings } from "../../../engine/flood/solver/coach.ts";
import { Stepper } from "../../site/Stepper.tsx";
import { LossChart } from "./LossChart.tsx";
import { type Answer, Slip } from "./Slip.tsx";
import { useSearch } from "../use-search.ts";
import { Watch } from "../panels/Watch.tsx";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";

/** The verdict and what backs it. `underTarget` is there only for a win that met the target. */
function headline({ best, proven, lost }: Findings, underTarget?: number): [title: string, detail: string] {
  const known = proven
    ? say.floodReview.shortest({ moves: best })
    : say.floodReview.shortestFound({ moves: best });
  if (lost === 0) return [underTarget ? say.floodReview.beatTarget : say.floodReview.noneLost, known];
  if (underTarget === undefined) return [say.floodReview.lost({ moves: lost }), known];
  return [
    underTarget > 0 ? say.floodReview.beatTarget : say.floodReview.onTarget,
    say.floodReview.lookedHarder({ moves: best }),
  ];
}

/** Where a game lost its moves against the best line and why, and a way back in at any step. */
export function Review({ session, moves }: { session: Session; moves: string }): JSX.Element {
  const { found: review, failed } = useSearch(session.solver, "review", moves, () => session.game.takeHelp());
  const [answers, setAnswers] = useState<Record<number, Answer>>({});
  /** A better line on show, and the step at which it leaves the game. */
  const [branch, setBranch] = useState<{ step: number; line: string }>();
  const lineButton = useRef<HTMLButtonElement>(null), slip = useRef<HTMLDivElement>(null);
  const show = (step: number): void => void (session.view.watched.value = moves.slice(0, step));
  const costly = review?.steps.flatMap((at, i) => at.lost ? [i] : []) ?? [];

  // It opens on its first question, and follows a search that withdraws it, unless the player has stepped away.
  const opening = useRef(0);
  useLayoutEffect(() => {
    const waiting = !branch && session.view.moveCount.value === opening.current;
    if (waiting && costly.length > 0 && !costly.includes(opening.current)) show(opening.current = costly[0]);
  }, [review]);

  if (!review) {
    return (
      <p class="h-40 text-muted" role="status">
        {failed ? say.flood.solverFailed : say.floodReview.studying}
      </p>
    );
  }

  const { steps, lost, fraction } = review;
  const state = fraction === 1 ? "done" : "working";
  if (branch) {
    const whole = moves.slice(0, branch.step) + branch.line;
    const back = (): void => {
      show(branch.step);
      setBranch(undefined);
    };
    return (
      <div class="review" data-review={state} data-best-line={whole}>
        <p>
          {say.floodReview.betterLine({ move: branch.step + 1, moves: whole.length })}
        </p>
        <Watch session={session} moves={whole} from={branch.step}>
          <button type="button" class="btn text-sm" onClick={back}>{say.floodReview.back}</button>
        </Watch>
      </div>
    );
  }

  const step = session.view.moveCount.value, { better, line } = steps[step];
  const played = step < moves.length ? { move: step + 1, color: colorName(moves[step]) } : undefined;
  const target = session.adviser.target.value ?? 0;
  // A win on target did all that the game asks, and hints may have led it, so a shorter line is no blame.
  const onTarget = !steps[moves.length].line && moves.length <= target;
  const [title, detail] = headline(review, onTarget ? target - moves.length : undefined);
  const ending = line ? say.floodReview.endedShort({ moves: line.length }) : say.floodReview.end;
  // An answer lapses if the search goes on to find a shorter line.
  const answer = better !== null && answers[step]?.line.length <= line.length ? answers[step] : undefined;
  const hidden = better !== null && !answer;

  function jumpTo(step: number): void {
    show(step);
    slip.current!.scrollIntoView({ block: "nearest" });
  }

  function reveal(answer: Answer): void {
    // A color that was guessed is about to go, with the focus.
    lineButton.current!.focus({ preventScroll: true });
    setAnswers((answers) => ({ ...answers, [step]: answer }));
  }

  function goOn(): void {
    if (hidden) reveal({ line, found: false });
    // The second half of a double tap on say.floodReview.showMe would skip the reason.
    else if (!isEcho(true)) setBranch({ step, line: answer?.line ?? line });
  }

  return (
    <div class="review" data-review={state}>
      <p class="min-h-[2.5rem]">
        <b>{title}</b> {detail}
        {fraction < 1 && (
          <span class="text-muted">
            {" "}
            {failed
              ? say.flood.solverFailed
              : say.floodReview.stillLooking({ share: Math.floor(fraction * 100) / 100 })}
          </span>
        )}
      </p>
      <div ref={slip} class="slip" aria-live="polite">
        {!played || better === null ? <p>{played ? say.floodReview.fine(played) : ending}</p> : (
          <Slip
            key={step}
            session={session}
            before={moves.slice(0, step)}
            worse={moves[step] + steps[step + 1].line}
            line={line}
            verdict={onTarget ? say.floodReview.missedShortcut(played) : say.floodReview.costMove(played)}
            answer={answer}
            onAnswer={reveal}
          />
        )}
      </div>
      <p class="ways mt-0">
        <button
          ref={lineButton}
          type="button"
          class="btn"
          disabled={!line}
          onClick={goOn}
        >
          {hidden ? say.floodReview.showMe : say.floodReview.watchRest}
        </button>
        <button
          type="button"
          class="btn"
          disabled={!!outcomeOf(session.link.board, session.view.position.value)}
          onClick={() => session.playFrom(moves.slice(0, step))}
        >
          {say.floodReview.playFromHere}
        </button>
      </p>
      <Stepper step={step} steps={moves.length} onStep={show}>
        <button
          type="button"
          class="btn-main px-2"
          disabled={!lost}
          onClick={() => jumpTo(costly.find((i) => i > step) ?? costly[0])}
        >
          {onTarget && lost ? say.floodReview.nextShortcut : say.floodReview.nextMistake}
        </button>
      </Stepper>
      <LossChart review={review} moves={moves} onTarget={onTarget} step={step} onStep={jumpTo} />
    </div>
  );
}
