/** The page's side of the bots' worker, which answers questions in the order they were asked. */
import type { Move } from "../../engine/azool/moves.ts";
import type { Question } from "./bots.worker.ts";

export class BotsClient {
  private worker?: Worker;
  private readonly waiting: { resolve(move: Move): void; reject(error: Error): void }[] = [];

  constructor(private readonly url: string) {}

  /** Loads the worker, if it is not running. */
  start(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(this.url, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Move>) => this.waiting.shift()?.resolve(data);
    worker.onerror = () => {
      worker.terminate();
      this.worker = undefined;
      for (const { reject } of this.waiting.splice(0)) reject(new Error("The bots could not run."));
    };
    return this.worker = worker;
  }

  /** Rejects if the worker cannot run; the next question tries it again. */
  ask(question: Question): Promise<Move> {
    return new Promise((resolve, reject) => {
      this.start().postMessage(question);
      this.waiting.push({ resolve, reject });
    });
  }
}
