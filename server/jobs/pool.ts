/**
 * Runs costly work off the request thread, in lanes, so that slow jobs never hold up quick ones. Within a lane,
 * addresses take turns.
 */
import { type Remote, wrap } from "comlink";
import { InputError } from "../../engine/errors.ts";
import { busy } from "../http/responses.ts";
import { FairQueue } from "./fair-queue.ts";
import type { Job } from "./job.ts";
import type { runJob } from "./worker.ts";

/**
 * By a job's expected time: up to about 20 ms, up to about 300 ms, or more. Each lane is one worker. Link pictures
 * and the bots at online tables have their own, so that they hold up nothing else.
 */
export type Lane = "quick" | "medium" | "slow" | "pictures" | "bots";

export interface PoolLimits {
  /** How long a job may wait for its turn, and then how long it may run. */
  waitMs: number;
  runMs: number;
  /** An idle worker is ended after this long, which gives back its memory. */
  idleMs: number;
}

const LIMITS: PoolLimits = { waitMs: 30_000, runMs: 60_000, idleMs: 120_000 };

/** Whom a job is for. */
export interface Payer {
  address: string;
  /** Called with the time for which the job had its lane, however it ended. */
  charge(ms: number): void;
}

class LaneWorker {
  /** The turns still to come. */
  readonly #waiting = new FairQueue<PromiseWithResolvers<void>>();
  /** Rejecting it gives up the running job. Undefined while the lane is idle. */
  #running: PromiseWithResolvers<never> | undefined;
  #thread: { worker: Worker; runJob: Remote<typeof runJob> } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly limits: PoolLimits) {}

  async run<In, Out>(job: Job<In, Out>, input: In, payer: Payer): Promise<Out> {
    await this.#turn(payer.address);
    const start = performance.now();
    try {
      const answer = this.#thread?.runJob(job.url, job.run.name, input);
      const outcome = await Promise.race([this.#running!.promise, answer!]);
      if ("output" in outcome) return outcome.output as Out;
      throw new InputError(outcome.code, outcome.message, outcome.facts);
    } finally {
      payer.charge(performance.now() - start);
      this.#next();
    }
  }

  #turn(address: string): Promise<void> {
    const turn = Promise.withResolvers<void>();
    const timer = setTimeout(() => {
      this.#waiting.remove(address, turn);
      turn.reject(busy());
    }, this.limits.waitMs);
    this.#waiting.add(address, turn);
    if (!this.#running) this.#next();
    return turn.promise.finally(() => clearTimeout(timer));
  }

  #next(): void {
    clearTimeout(this.#timer);
    const turn = this.#waiting.take();
    this.#running = turn && Promise.withResolvers();
    if (!turn && !this.#thread) return;
    this.#timer = setTimeout(() => this.#end(busy()), turn ? this.limits.runMs : this.limits.idleMs);
    this.#thread ??= this.#start();
    turn?.resolve();
  }

  #start(): { worker: Worker; runJob: Remote<typeof runJob> } {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      // Left alone, a worker's error ends the whole process.
      event.preventDefault();
      if (worker === this.#thread?.worker) this.#end(new Error(`A worker failed: ${event.message}`));
    };
    return { worker, runJob: wrap(worker) };
  }

  #end(reason: Error): void {
    this.#thread?.worker.terminate();
    this.#thread = undefined;
    this.#running?.reject(reason);
  }

  close(): void {
    clearTimeout(this.#timer);
    for (let turn; (turn = this.#waiting.take());) turn.reject(busy());
    this.#end(busy());
  }
}

/** The queues need no limit of their own, since each waiting job holds a request open. */
export class Pool {
  readonly #lanes = new Map<Lane, LaneWorker>();
  #closed = false;

  constructor(readonly limits: PoolLimits = LIMITS) {}

  /** Rejects with the job's own `InputError`, or with a 503 if it waits or runs too long. */
  run<In, Out>(job: Job<In, Out>, input: In, lane: Lane, payer: Payer): Promise<Out> {
    if (this.#closed) return Promise.reject(busy());
    if (!this.#lanes.has(lane)) this.#lanes.set(lane, new LaneWorker(this.limits));
    return this.#lanes.get(lane)!.run(job, input, payer);
  }

  close(): void {
    this.#closed = true;
    for (const lane of this.#lanes.values()) lane.close();
  }
}
