/** Runs costly work off the request thread, in lanes, so that slow jobs never hold up quick ones. */
import { InputError } from "../../engine/errors.ts";
import { HttpError } from "../http/responses.ts";
import type { Job, JobReply, JobRequest } from "./job.ts";

/**
 * By a job's expected time: up to about 20 ms, up to about 300 ms, or more. Each lane is one worker. The bots at
 * online tables have their own, so that they hold up nothing else.
 */
export type Lane = "quick" | "medium" | "slow" | "bots";

export interface PoolLimits {
  /** Jobs waiting in one lane. */
  queue: number;
  /** How long a job may wait for its turn, and then how long it may run. */
  waitMs: number;
  runMs: number;
  /** An idle worker is ended after this long, which gives back its memory. */
  idleMs: number;
}

const LIMITS: PoolLimits = { queue: 512, waitMs: 30_000, runMs: 60_000, idleMs: 120_000 };

interface Task {
  request: JobRequest;
  resolve(output: unknown): void;
  reject(error: unknown): void;
  timer?: ReturnType<typeof setTimeout>;
}

function busy(): HttpError {
  return new HttpError(503, "busy", "The server is busy. Try again in a few seconds.", 5);
}

class LaneWorker {
  readonly #waiting: Task[] = [];
  #running: Task | undefined;
  #worker: Worker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly limits: PoolLimits) {}

  add(task: Task): void {
    if (this.#waiting.length >= this.limits.queue) return task.reject(busy());
    task.timer = setTimeout(() => {
      this.#waiting.splice(this.#waiting.indexOf(task), 1);
      task.reject(busy());
    }, this.limits.waitMs);
    this.#waiting.push(task);
    if (!this.#running) this.#next();
  }

  #next(): void {
    clearTimeout(this.#timer);
    const task = this.#running = this.#waiting.shift();
    if (!task) {
      this.#timer = setTimeout(() => this.#end(), this.limits.idleMs);
      return;
    }
    clearTimeout(task.timer);
    this.#timer = setTimeout(() => this.#abandon(busy()), this.limits.runMs);
    (this.#worker ??= this.#start()).postMessage(task.request);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
      if (worker !== this.#worker) return;
      if ("output" in data) this.#running?.resolve(data.output);
      else {this.#running?.reject(
          data.code ? new InputError(data.code, data.message) : new Error(data.message),
        );}
      this.#next();
    };
    worker.onerror = (event) => {
      // Left alone, a worker's error ends the whole process.
      event.preventDefault();
      if (worker === this.#worker) this.#abandon(new Error(`A worker failed: ${event.message}`));
    };
    return worker;
  }

  #abandon(error: Error): void {
    this.#running?.reject(error);
    this.#end();
    this.#next();
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#end();
    for (const task of [this.#running, ...this.#waiting.splice(0)]) {
      clearTimeout(task?.timer);
      task?.reject(busy());
    }
    this.#running = undefined;
  }
}

export class Pool {
  readonly #lanes = new Map<Lane, LaneWorker>();
  #closed = false;

  constructor(readonly limits: PoolLimits = LIMITS) {}

  /** Rejects with the job's own `InputError`, or with a 503 when the lane is overloaded. */
  run<In, Out>(job: Job<In, Out>, input: In, lane: Lane): Promise<Out> {
    if (this.#closed) return Promise.reject(busy());
    const worker = this.#lanes.get(lane) ?? new LaneWorker(this.limits);
    this.#lanes.set(lane, worker);
    return new Promise((resolve, reject) =>
      worker.add({ request: { url: job.url, input }, resolve, reject })
    );
  }

  close(): void {
    this.#closed = true;
    for (const lane of this.#lanes.values()) lane.close();
  }
}
