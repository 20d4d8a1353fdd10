import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { SOLVER_FAILED } from "../../../browser/flood/solver-client.ts";
import { isEcho } from "../../../browser/site/double-tap.ts";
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
  const known = proven ? `The shortest way takes ${best}.` : `The shortest way we found takes ${best}.`;
  if (lost === 0) return [underTarget ? "You beat the target." : "No move lost.", known];
  if (underTarget === undefined) return [`${count(lost, "move")} lost.`, known];
  return [
    underTarget > 0 ? "You beat the target." : "Right on target.",
    `We looked harder, and found a way in ${best}.`,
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
    return <p class="h-40 text-muted" role="status">{failed ? SOLVER_FAILED : "Studying the game…"}</p>;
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
          {`Played this way from move ${branch.step + 1}, the game takes ${count(whole.length, "move")}.`}
        </p>
        <Watch session={session} moves={whole} from={branch.step}>
          <button type="button" class="btn text-sm" onClick={back}>Back to the review</button>
        </Watch>
      </div>
    );
  }

  const step = session.view.moveCount.value, { better, line } = steps[step];
  const played = `Move ${step + 1}, ${COLOR_NAMES[Number(moves[step])]},`;
  const target = session.adviser.target.value ?? 0;
  // A win on target did all that the game asks, and hints may have led it, so a shorter line is no blame.
  const onTarget = !steps[moves.length].line && moves.length <= target;
  const [title, detail] = headline(review, onTarget ? target - moves.length : undefined);
  const ending = line ? `The game ended here, ${count(line.length, "move")} short.` : "The end.";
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
    // The second half of a double tap on "Show me" would skip the reason.
    else if (!isEcho(true)) setBranch({ step, line: answer?.line ?? line });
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
      <div ref={slip} class="slip" aria-live="polite">
        {better === null ? <p>{step === moves.length ? ending : `${played} was fine.`}</p> : (
          <Slip
            key={step}
            session={session}
            before={moves.slice(0, step)}
            worse={moves[step] + steps[step + 1].line}
            line={line}
            verdict={`${played} ${onTarget ? "missed a shortcut" : "cost a move"}.`}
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
          {hidden ? "Show me" : "Watch the rest"}
        </button>
        <button
          type="button"
          class="btn"
          disabled={!!outcomeOf(session.link.board, session.view.position.value)}
          onClick={() => session.playFrom(moves.slice(0, step))}
        >
          Play from here
        </button>
      </p>
      <Stepper step={step} steps={moves.length} onStep={show}>
        <button
          type="button"
          class="btn-main px-2"
          disabled={!lost}
          onClick={() => jumpTo(costly.find((i) => i > step) ?? costly[0])}
        >
          {onTarget && lost ? "Next shortcut" : "Next mistake"}
        </button>
      </Stepper>
      <LossChart review={review} moves={moves} onTarget={onTarget} step={step} onStep={jumpTo} />
    </div>
  );
}
