/** The page's side of the solver's worker. */
import type { Board } from "../../engine/flood/board.ts";
import type { Answers, Question, Reply } from "./solver.worker.ts";

export const SOLVER_FAILED = "The solver didn't load. Try again.";

interface Options<T> {
  /** Hears early results. */
  onEarly?(answer: T): void;
  /** Withdraws the question, whose promise then never settles. */
  signal?: AbortSignal;
}

export class SolverClient {
  private worker?: Worker;
  private readonly waiting = new Map<number, { hear(reply: Reply): void; fail(error: Error): void }>();
  private lastId = 0;

  constructor(private readonly url: string, private readonly board: Board) {}

  /** Asks about the position after `moves`. Rejects if the worker cannot run; the next question tries it again. */
  ask<K extends keyof Answers>(
    kind: K,
    moves = "",
    { onEarly, signal }: Options<Answers[K]> = {},
  ): Promise<Answers[K]> {
    const question: Question = { id: ++this.lastId, kind, board: this.board, moves }, { id } = question;
    return new Promise((resolve, fail) => {
      this.waiting.set(id, {
        hear: ({ answer, done }) => (done ? resolve : onEarly)?.(answer as Answers[K]),
        fail,
      });
      (this.worker ??= this.start()).postMessage(question);
      signal?.addEventListener("abort", () => this.waiting.delete(id) && this.worker?.postMessage({ id }));
    });
  }

  private start(): Worker {
    const worker = new Worker(this.url, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.id)?.hear(data);
      if (data.done) this.waiting.delete(data.id);
    };
    worker.onerror = () => {
      worker.terminate();
      this.worker = undefined;
      for (const { fail } of this.waiting.values()) fail(new Error("The solver could not run."));
      this.waiting.clear();
    };
    return worker;
  }
}
