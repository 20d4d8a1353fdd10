/** Calls to a worker. Comlink carries them, but would wait forever on a worker that does not load. */
import { type Remote, wrap } from "comlink";

export class WorkerClient<Api> {
  private running?: { worker: Worker; remote: Remote<Api> };
  /** What rejects each call that is under way. */
  private readonly waiting = new Set<(error: Error) => void>();
  private timer?: ReturnType<typeof setTimeout>;

  /** A script that never finishes loading reports no error, so with `patienceMs` that long a silence is one. */
  constructor(private readonly url: string, private readonly patienceMs?: number) {}

  /** Loads the worker, if it is not running. */
  start(): Remote<Api> {
    if (!this.running) {
      const worker = new Worker(this.url, { type: "module" });
      worker.onerror = () => this.stop();
      this.running = { worker, remote: wrap<Api>(worker) };
    }
    return this.running.remote;
  }

  /** Rejects if the worker cannot run or is stopped. The next call then starts another. */
  call<T>(use: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      use(this.start()).finally(() => this.waiting.delete(reject) && this.awaitAnswer()).then(
        resolve,
        reject,
      );
      if (this.waiting.add(reject).size === 1) this.awaitAnswer();
    });
  }

  /** Ends the worker, and rejects the calls under way. */
  stop(): void {
    clearTimeout(this.timer);
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(new Error("The worker could not run."));
    this.waiting.clear();
  }

  private awaitAnswer(): void {
    clearTimeout(this.timer);
    if (this.patienceMs && this.waiting.size > 0) this.timer = setTimeout(() => this.stop(), this.patienceMs);
  }
}
