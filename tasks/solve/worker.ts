/** Solves the boards that it is sent, on a thread of its own. */
import type { Board } from "../../engine/flood/board.ts";
import { type Effort, type Progress, type Solution, solve } from "../../engine/flood/solver/solve.ts";

export interface Request {
  boards: Board[];
  effort: Effort;
}

export type Reply = { solutions: Solution[] } | { progress: Progress };

const PROGRESS_MS = 100;

function send(reply: Reply): void {
  postMessage(reply);
}

addEventListener("message", ({ data: { boards, effort } }: MessageEvent<Request>) => {
  let sent = performance.now();
  const onProgress = (progress: Progress): void => {
    if (performance.now() - sent < PROGRESS_MS) return;
    sent = performance.now();
    send({ progress });
  };
  send({ solutions: boards.map((board) => solve(board, { effort, onProgress })) });
});
