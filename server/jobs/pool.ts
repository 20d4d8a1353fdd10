/**
 * Runs costly work off the request thread, in lanes, so that slow jobs never hold up quick ones. Within a lane,
 * addresses take turns.
 */
import { InputError } from "../../engine/errors.ts";
import { busy, HttpError } from "../http/responses.ts";
import { FairQueue } from "./fair-queue.ts";
import type { Job, JobReply, JobRequest } from "./job.ts";

/**
 * By a job's expected time: up to about 20 ms, up to about 300 ms, or more. Each lane is one worker. The bots at
 * online tables have their own, so that they hold up nothing else.
 */
export type Lane = "quick" | "medium" | "slow" | "bots";

export interface PoolLimits {
  /** Jobs waiting in one lane. One address may have half of them. */
  queue: number;
  /** How long a job may wait for its turn, and then how long it may run. */
  waitMs: number;
  runMs: number;
  /** An idle worker is ended after this long, which gives back its memory. */
  idleMs: number;
}

const LIMITS: PoolLimits = { queue: 512, waitMs: 30_000, runMs: 60_000, idleMs: 120_000 };

/** Whom a job is for. */
export interface Payer {
  address: string;
  /** Called with the time for which the job had its lane, however it ended. */
  charge(ms: number): void;
}

interface Task {
  payer: Payer;
  request: JobRequest;
  resolve(output: unknown): void;
  reject(error: unknown): void;
  timer?: ReturnType<typeof setTimeout>;
}

class LaneWorker {
  readonly #waiting = new FairQueue<Task>();
  #running: Task | undefined;
  #runningSince = 0;
  #worker: Worker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly limits: PoolLimits) {}

  add(task: Task): void {
    const { address } = task.payer, { queue } = this.limits;
    if (this.#waiting.sizeOf(address) >= queue / 2) {
      const message = `Your address has ${queue / 2} requests waiting, which is the limit.`;
      return task.reject(new HttpError(429, "rate_limited", message, 5));
    }
    if (this.#waiting.size >= queue) return task.reject(busy());
    task.timer = setTimeout(() => {
      this.#waiting.remove(address, task);
      task.reject(busy());
    }, this.limits.waitMs);
    this.#waiting.add(address, task);
    if (!this.#running) this.#next();
  }

  #next(): void {
    clearTimeout(this.#timer);
    this.#running?.payer.charge(performance.now() - this.#runningSince);
    this.#runningSince = performance.now();
    const task = this.#running = this.#waiting.take();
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
      else if (data.code) this.#running?.reject(new InputError(data.code, data.message));
      else this.#running?.reject(new Error(data.message));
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
    for (let task = this.#running; task; task = this.#waiting.take()) {
      clearTimeout(task.timer);
      task.reject(busy());
    }
    this.#running = undefined;
  }
}

export class Pool {
  readonly #lanes = new Map<Lane, LaneWorker>();
  #closed = false;

  constructor(readonly limits: PoolLimits = LIMITS) {}

  /** Rejects with the job's own `InputError`, a 429 past the payer's half of the lane, or a 503 when it is full. */
  run<In, Out>(job: Job<In, Out>, input: In, lane: Lane, payer: Payer): Promise<Out> {
    if (this.#closed) return Promise.reject(busy());
    const worker = this.#lanes.get(lane) ?? new LaneWorker(this.limits);
    this.#lanes.set(lane, worker);
    return new Promise((resolve, reject) =>
      worker.add({ payer, request: { url: job.url, name: job.run.name, input }, resolve, reject })
    );
  }

  close(): void {
    this.#closed = true;
    for (const lane of this.#lanes.values()) lane.close();
  }
}
