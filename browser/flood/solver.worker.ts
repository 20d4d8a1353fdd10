/** The solver, off the page's thread. One worker serves one board, so that its answers agree with each other. */
import type { Board } from "../../engine/flood/board.ts";
import { type Advice, advise } from "../../engine/flood/solver/advice.ts";
import { Coach, isUnwinnable, type Review } from "../../engine/flood/solver/coach.ts";
import type { Solution } from "../../engine/flood/solver/solve.ts";
import { targetOf } from "../../engine/flood/solver/target.ts";

/** The answer to each kind of question. */
export interface Answers {
  target: number;
  unwinnable: boolean;
  advice: Advice;
  solution: Solution;
  review: Review;
}

export interface Question {
  id: number;
  /** Without a kind, the message withdraws the question `id`. */
  kind?: keyof Answers;
  board: Board;
  moves: string;
}

export interface Reply {
  id: number;
  answer: Answers[keyof Answers];
  /** False for an early result, which a better one will follow. */
  done: boolean;
}

/** How long a long search runs before the worker looks for other questions. */
const SLICE_MS = 12;

const open = new Set<number>();
let coach: Coach | undefined;

/** Lets waiting messages in. A timer would do, but browsers slow timers down. */
function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => port1.onmessage = resolve).finally(() => port1.close());
}

/** Runs a search to its end, or returns undefined once its question is withdrawn. */
async function inSlices<P, T>(
  id: number,
  search: Generator<P, T>,
  onStep?: (step: P) => void,
): Promise<T | undefined> {
  for (let until = performance.now() + SLICE_MS; open.has(id);) {
    const step = search.next();
    if (step.done) return step.value;
    onStep?.(step.value);
    if (performance.now() < until) continue;
    await pause();
    until = performance.now() + SLICE_MS;
  }
}

function reply(message: Reply): void {
  postMessage(message);
}

function answerTo(
  { id, kind, board, moves }: Question,
): Reply["answer"] | Promise<Reply["answer"] | undefined> {
  if (kind === "target") return targetOf(board);
  if (kind === "unwinnable") return isUnwinnable(board);
  if (!coach) {
    coach = new Coach(board);
    // With the line from the start known, hints keep to it across a reload.
    coach.hint("");
  }
  if (kind === "advice") return advise(coach, board.par, moves);
  if (kind === "solution") return inSlices(id, coach.solution(moves));
  let last: Review | undefined;
  return inSlices(id, coach.review(moves), (review) => {
    if (review !== last) reply({ id, answer: last = review, done: false });
  });
}

addEventListener("message", async ({ data: question }: MessageEvent<Question>) => {
  const { id } = question;
  if (!question.kind) return void open.delete(id);
  open.add(id);
  try {
    const answer = await answerTo(question);
    if (answer !== undefined) reply({ id, answer, done: true });
  } catch (error) {
    // A rejected promise would not reach the page, which would wait forever.
    reportError(error);
  }
  open.delete(id);
});
