/** The page's side of the bots' worker, which answers questions in the order they were asked. */
import type { Move } from "../../engine/azool/moves.ts";
import type { Analysis } from "../../engine/azool/review/analysis.ts";
import type { Turn } from "../../engine/azool/review/turns.ts";
import type { Question } from "./bots.worker.ts";

/** Many times the longest think. A script that never finishes loading reports no error. */
const PATIENCE_MS = 10_000;

export class BotsClient {
  private worker?: Worker;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly waiting: { resolve(answer: unknown): void; reject(error: Error): void }[] = [];

  constructor(private readonly url: string, private readonly patienceMs = PATIENCE_MS) {}

  /** Loads the worker, if it is not running. */
  start(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(this.url, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<unknown>) => {
      this.waiting.shift()?.resolve(data);
      this.awaitAnswer();
    };
    worker.onerror = () => this.stop();
    return this.worker = worker;
  }

  /** Rejects if the worker cannot run or does not answer; the next question starts another. */
  ask(question: Question): Promise<Move> {
    return this.send(question);
  }

  /** Rejects as `ask` does. */
  analyze(turn: Turn): Promise<Analysis> {
    return this.send(turn);
  }

  /** Ends the worker, and rejects the questions that wait. */
  stop(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(new Error("The bots could not run."));
  }

  private send<Answer>(question: Question | Turn): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.start().postMessage(question);
      this.waiting.push({ resolve, reject });
      if (this.waiting.length === 1) this.awaitAnswer();
    });
  }

  private awaitAnswer(): void {
    clearTimeout(this.timer);
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.stop(), this.patienceMs);
  }
}
