import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { SOLVER_FAILED } from "../../../browser/flood/solver-client.ts";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { outcomeOf } from "../../../engine/flood/game.ts";
import type { Review as Findings } from "../../../engine/flood/solver/coach.ts";
import { count } from "../../../engine/words.ts";
import { Stepper } from "../../site/Stepper.tsx";
import { LossChart } from "./LossChart.tsx";
import { type Answer, Slip } from "./Slip.tsx";
import { useSearch } from "../use-search.ts";
import { Watch } from "../panels/Watch.tsx";

/** The verdict and what backs it. `underTarget` is there only for a win that met the target. */
function headline({ best, proven, lost }: Findings, underTarget?: number): [title: string, detail: string] {
  const known = proven ? `The best is ${best}, proven optimal.` : `The best found is ${best}, not proven.`;
  if (lost === 0) return [underTarget ? "You beat the target." : "No move lost.", known];
  if (underTarget === undefined) return [`${count(lost, "move")} lost.`, known];
  return [
    underTarget > 0 ? "You beat the target." : "Right on target.",
    `A deeper search than the one behind the target and hints found ${best}.`,
  ];
}

/** Where a game lost its moves against the best line and why, and a way back in at any step. */
export function Review({ session, moves }: { session: Session; moves: string }): JSX.Element {
  const { found: review, failed } = useSearch(session.solver, "review", moves, () => session.game.takeHelp());
  const [answers, setAnswers] = useState<Record<number, Answer>>({});
  /** A better line on show, and the step at which it leaves the game. */
  const [branch, setBranch] = useState<{ step: number; line: string }>();
  const lineButton = useRef<HTMLButtonElement>(null);
  if (!review) {
    return <p class="h-64 text-muted" role="status">{failed ? SOLVER_FAILED : "Studying the game…"}</p>;
  }

  const { steps, lost, fraction } = review;
  const show = (step: number): void => void (session.view.watched.value = moves.slice(0, step));
  const state = fraction === 1 ? "done" : "working";
  if (branch) {
    const whole = moves.slice(0, branch.step) + branch.line;
    const back = (): void => {
      show(branch.step);
      setBranch(undefined);
    };
    return (
      <div class="review" data-review={state} data-best-line={whole}>
        <p>{`The best line from move ${branch.step + 1} ends in ${count(whole.length, "move")}.`}</p>
        <Watch session={session} moves={whole} from={branch.step}>
          <button type="button" class="btn text-sm" onClick={back}>Back to the review</button>
        </Watch>
      </div>
    );
  }

  const step = session.view.moveCount.value, { better, line } = steps[step];
  const costly = steps.flatMap((at, i) => at.lost ? [i] : []);
  const played = `Move ${step + 1}, ${COLOR_NAMES[Number(moves[step])]},`;
  const target = session.adviser.target.value ?? 0;
  // A win on target did all that the game asks, and hints may have led it, so a shorter line is no blame.
  const onTarget = !steps[moves.length].line && moves.length <= target;
  const [title, detail] = headline(review, onTarget ? target - moves.length : undefined);
  const ending = line ? `The end, with ${count(line.length, "more move")} needed.` : "The end.";
  const answer = better === null ? undefined : answers[step], hidden = better !== null && !answer;

  function jumpTo(step: number): void {
    show(step);
    lineButton.current!.scrollIntoView({ block: "nearest" });
  }

  function reveal(answer: Answer): void {
    // A color that was guessed is about to go, with the focus.
    lineButton.current!.focus({ preventScroll: true });
    setAnswers((answers) => ({ ...answers, [step]: answer }));
  }

  return (
    <div class="review" data-review={state}>
      <p class="min-h-[2.5rem]">
        <b>{title}</b> {detail}
        {fraction < 1 && (
          <span class="text-muted">
            {failed ? ` ${SOLVER_FAILED}` : ` Still looking, ${fraction * 100 | 0}%.`}
          </span>
        )}
      </p>
      <LossChart review={review} moves={moves} onTarget={onTarget} step={step} onStep={jumpTo} />
      <Stepper step={step} steps={moves.length} onStep={show}>
        <button
          type="button"
          class="btn-main px-2"
          disabled={!lost}
          onClick={() => jumpTo(costly.find((i) => i > step) ?? costly[0])}
        >
          {onTarget && lost ? "Next shortcut" : "Next slip"}
        </button>
      </Stepper>
      <div class="slip" aria-live="polite">
        {better === null ? <p>{step === moves.length ? ending : `${played} lost nothing.`}</p> : (
          <Slip
            key={step}
            session={session}
            before={moves.slice(0, step)}
            played={Number(moves[step])}
            line={line}
            verdict={`${played} ${onTarget ? "passed a shortcut" : "cost a move"}.`}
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
          onClick={() =>
            hidden ? reveal({ line, found: false }) : setBranch({ step, line: answer?.line ?? line })}
        >
          {hidden ? "Show me" : "Best line"}
        </button>
        <button
          type="button"
          class="btn"
          disabled={!!outcomeOf(session.link.board, session.view.position.value)}
          onClick={() => session.playFrom(moves.slice(0, step))}
        >
          Try again from here
        </button>
      </p>
    </div>
  );
}
