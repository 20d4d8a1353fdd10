/** The solver, off the page's thread. One worker serves one board, so that its answers agree with each other. */
import { expose, proxy, type ProxyMarked } from "comlink";
import type { Board } from "../../engine/flood/board.ts";
import { replay } from "../../engine/flood/game.ts";
import { type HintReason, reasonForHint } from "../../engine/flood/hint.ts";
import { type Advice, advise } from "../../engine/flood/solver/advice.ts";
import { Coach, isUnwinnable, type Review } from "../../engine/flood/solver/coach.ts";
import type { Solution } from "../../engine/flood/solver/solve.ts";
import { targetOf } from "../../engine/flood/solver/target.ts";

/** How long a long search runs before other questions get a turn. */
const SLICE_MS = 12;

/** What each long search finds. */
export interface Findings {
  solution: Solution;
  review: Review;
}

/** A search that goes on only while the page asks for more. Each call runs a slice, and returns any news. */
type Slices<T> = (() => IteratorResult<T | undefined, T>) & ProxyMarked;

/** `earlyResult` picks what is worth showing from a step of the search. */
function inSlices<Step, T>(search: Generator<Step, T>, earlyResult?: (step: Step) => T): Slices<T> {
  let told: T | undefined;
  return proxy(() => {
    const until = performance.now() + SLICE_MS;
    let step = search.next();
    while (!step.done && performance.now() < until) step = search.next();
    if (step.done) return step;
    const latest = earlyResult?.(step.value);
    return { value: latest === told ? undefined : told = latest };
  });
}

export class Solver {
  readonly target = targetOf;
  readonly isUnwinnable = isUnwinnable;
  private coach?: Coach;

  advice(board: Board, moves: string): Advice & { reason?: HintReason } {
    const coach = this.coachFor(board), advice = advise(coach, board.par, moves);
    if (advice.color === undefined) return advice;
    const line = advice.color + coach.line(moves + advice.color).moves;
    return { ...advice, reason: reasonForHint(board, replay(board, moves), line) };
  }

  search(board: Board, kind: keyof Findings, moves: string): Slices<Solution | Review> {
    const coach = this.coachFor(board);
    return kind === "review"
      ? inSlices(coach.review(moves), (review) => review)
      : inSlices(coach.solution(moves));
  }

  private coachFor(board: Board): Coach {
    if (!this.coach) {
      this.coach = new Coach(board);
      // With the line from the start known, hints keep to it across a reload.
      this.coach.hint("");
    }
    return this.coach;
  }
}

expose(new Solver());
