import type { JSX } from "preact";
import type { Session } from "../../browser/flood/session.ts";
import { SOLVER_FAILED } from "../../browser/flood/solver-client.ts";
import { LossChart } from "./LossChart.tsx";
import { COLOR_NAMES } from "../../engine/colors.ts";
import { outcomeOf } from "../../engine/flood/game.ts";
import { count } from "../../engine/words.ts";
import { Stepper } from "../site/Stepper.tsx";
import { type SolverProps, useAnswer } from "./use-answer.ts";

/** Where a game lost its moves against the best line, and a way back in at any step. */
export function Review(
  { session, solver, moves }: SolverProps & { session: Session; moves: string },
): JSX.Element {
  const { answer: review, failed } = useAnswer(solver, "review", moves, () => session.takeHelp());
  if (!review) {
    return <p class="h-64 text-muted" role="status">{failed ? SOLVER_FAILED : "Studying the game…"}</p>;
  }

  const { steps, best, proven, lost, fraction } = review;
  const step = session.moveCount.value, { better, line } = steps[step];
  const show = (step: number): void => void (session.watched.value = moves.slice(0, step));
  const costly = steps.flatMap((at, i) => at.lost ? [i] : []);
  const played = `Move ${step + 1}, ${COLOR_NAMES[Number(moves[step])]},`;
  const target = session.target.value;
  const beaten = !steps[moves.length].line && target && moves.length < target;

  return (
    <div class="flex flex-col gap-2" data-review={fraction === 1 ? "done" : "working"}>
      <p class="min-h-[2.5rem] text-sm">
        <b>{lost ? `${count(lost, "move")} lost` : beaten ? "You beat the solver" : "No move lost"}.</b>{" "}
        {proven ? `The best is ${best}, proven optimal.` : `The best found is ${best}, not proven.`}
        {fraction < 1 && (
          <span class="text-muted">
            {failed ? ` ${SOLVER_FAILED}` : ` Still looking, ${fraction * 100 | 0}%.`}
          </span>
        )}
      </p>
      <LossChart review={review} moves={moves} step={step} onStep={show} />
      <Stepper step={step} steps={moves.length} onStep={show} />
      <p class="min-h-[2.5rem] pt-1 text-sm" role="status">
        {step === moves.length
          ? line ? `The end, with ${count(line.length, "more move")} needed.` : "The end."
          : better === null
          ? `${played} lost nothing.`
          : (
            <>
              {played} cost a move. <b>{COLOR_NAMES[better]}</b> was better.
            </>
          )}
      </p>
      <p class="ways mt-0">
        <button
          type="button"
          class="btn text-sm"
          disabled={!lost}
          onClick={() => show(costly.find((i) => i > step) ?? costly[0])}
        >
          Next slip
        </button>
        <button
          type="button"
          class="btn-main text-sm"
          disabled={!!outcomeOf(session.link.board, session.position.value)}
          onClick={() => session.playFrom(moves.slice(0, step))}
        >
          Try again from here
        </button>
      </p>
    </div>
  );
}
