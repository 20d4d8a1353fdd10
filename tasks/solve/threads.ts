/** Shares boards among worker threads, which start only when there is work for them. */
import type { Board } from "../../engine/flood/board.ts";
import type { Effort, Progress, Solution } from "../../engine/flood/solver/solve.ts";
import type { Reply, Request } from "./worker.ts";

interface Task {
  board: Board;
  onProgress(progress: Progress): void;
  resolve(solution: Solution): void;
}

/** Easy boards go out in batches of about this long, or passing the messages would take longer than solving. */
const BATCH_MS = 10;
const MAX_BATCH = 32;

export class Threads implements Disposable {
  private readonly workers: Worker[] = [];
  private readonly idle: Worker[] = [];
  private readonly waiting: Task[] = [];
  private batchSize = 1;

  constructor(private readonly count: number, private readonly effort: Effort) {}

  solve(board: Board, onProgress: Task["onProgress"]): Promise<Solution> {
    return new Promise((resolve) => {
      this.waiting.push({ board, onProgress, resolve });
      if (this.idle.length === 0 && this.workers.length < this.count) {
        const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        this.workers.push(worker);
        this.idle.push(worker);
      }
      const worker = this.idle.pop();
      if (worker) this.feed(worker);
    });
  }

  [Symbol.dispose](): void {
    for (const worker of this.workers) worker.terminate();
  }

  private feed(worker: Worker): void {
    const share = Math.ceil(this.waiting.length / this.count);
    const tasks = this.waiting.splice(0, Math.min(this.batchSize, share));
    if (tasks.length === 0) {
      this.idle.push(worker);
      return;
    }
    const began = performance.now();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return tasks[0].onProgress(data.progress);
      const wasQuick = performance.now() - began < BATCH_MS;
      this.batchSize = wasQuick ? Math.min(2 * tasks.length, MAX_BATCH) : Math.ceil(tasks.length / 2);
      this.feed(worker);
      tasks.forEach((task, i) => task.resolve(data.solutions[i]));
    };
    worker.postMessage({ boards: tasks.map((task) => task.board), effort: this.effort } satisfies Request);
  }
}
