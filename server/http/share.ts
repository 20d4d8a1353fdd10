/** The server as one request may use it. Every price is here, in points of its address's budget. */
import type { Meter } from "../../store/metered.ts";
import type { Job } from "../jobs/job.ts";
import type { Lane } from "../jobs/pool.ts";
import type { Services } from "../process/services.ts";
import { HttpError } from "./responses.ts";
import type { Holding } from "./room.ts";

const KB = 1024;

/** What a point buys. */
const WORKER_MS = 50;
const ROWS_READ = 250;
const BYTES_SENT = 64 * KB;
const BYTES_STORED = 40 * KB;
/** A body is paid for before it is read, and dearly, since much of it may end up stored. */
const BYTES_RECEIVED = 16 * KB;

/** Enough for an ordinary page, which therefore costs nothing. */
const FREE_ROWS = 10;
/** A smaller body takes no places but its request's, so that ordinary play never meets the cap on uploads. */
const SMALL_BODY = 32 * KB;
/** The only longer text in a row is a game that its players stalled for some 25 rounds of Azool or more. */
const LONG_TEXT = 2500;

/** Showing a long game replays it on the request thread while everyone waits, so its price rises steeply. */
function replayPrice(values: unknown[]): number {
  let length = 0;
  for (const field of values.flatMap((value) => Object.values(value ?? {}))) {
    if (typeof field === "string" && field.length > LONG_TEXT) length += field.length;
  }
  return Math.min(300, (length / 1000) ** 2);
}

/** It holds nothing of its request, so a stream or a download may keep it. */
export class Share implements Meter {
  readonly #services: Pick<Services, "budget" | "room" | "pool" | "answers">;
  readonly #releases: (() => void)[] = [];
  /** Set from the way in until the answer. What a stream reads afterward is for everyone at its table. */
  #kind: "read" | "write" | undefined;
  /** Points that the request may use before it is charged more. */
  #covered = FREE_ROWS / ROWS_READ;
  #received = 0;
  #hasCommitted = false;

  constructor(services: Services, readonly address: string) {
    this.#services = services;
  }

  /** Runs `answer`, unless the address is past a limit: then it throws a 429 or a 503, and nothing has changed. */
  async admit<T>(kind: "read" | "write", answer: () => Promise<T>): Promise<T> {
    const { budget } = this.#services;
    budget.check(this.address, kind);
    this.#releases.push(this.hold("request"));
    this.#kind = "read";
    try {
      if (kind === "write") this.#payAsWrite();
      return await answer();
    } catch (error) {
      // A read that is refused only midway has done work. If that were free, it could be repeated without end.
      if (error instanceof HttpError && error.status === 429 && this.#kind === "read") {
        budget.charge(this.address, 1);
      }
      throw error;
    } finally {
      this.#kind = undefined;
      for (const release of this.#releases) release();
    }
  }

  #spend(points: number, storedBytes = 0): void {
    if (!this.#kind) return;
    const due = Math.max(0, points - this.#covered);
    this.#covered -= points - due;
    if (due > 0 || storedBytes > 0) this.#services.budget.charge(this.address, due, storedBytes);
  }

  /** Many requests can be let in before the first is charged. One that has changed nothing yet can still be refused. */
  #checkAgain(): void {
    if (this.#kind && !this.#hasCommitted) this.#services.budget.check(this.address, "read");
  }

  /** The base price, which covers all that an ordinary write uses. A read pays it for a worker or a stream. */
  #payAsWrite(): void {
    if (this.#kind !== "read") return;
    const { budget } = this.#services;
    budget.check(this.address, "write");
    budget.charge(this.address, budget.writePrice);
    this.#covered += budget.writePrice;
    this.#kind = "write";
  }

  /** Throws a 429 or a 503 if there is no room. Call what it returns when the thing ends. */
  hold(holding: Holding, count?: number): () => void {
    return this.#services.room.hold(this.address, holding, count);
  }

  /** `hold`, for an event stream. */
  holdStream(who: "player" | "spectator"): () => void {
    this.#payAsWrite();
    return this.hold(who);
  }

  /** Makes room for a body of `size` bytes in all, until the answer. Throws as `hold` does. */
  receive(size: number): void {
    const more = size - this.#received;
    if (more <= 0) return;
    if (size > SMALL_BODY) this.#releases.push(this.hold("megabyte", more / KB / KB));
    this.#received = size;
    this.#spend(more / BYTES_RECEIVED);
  }

  /** Charges for a part of a download. Returns how long to wait before the next, which keeps writes possible. */
  sent(bytes: number): number {
    const { budget } = this.#services;
    budget.charge(this.address, bytes / BYTES_SENT);
    return Math.min(1000, budget.waitMs(this.address, "write"));
  }

  /** Runs a job in a worker. Rejects with the job's own `InputError`, a 429, or a 503 if its turn never comes. */
  async run<In, Out>(job: Job<In, Out>, input: In, lane: Lane): Promise<Out> {
    // Bots move for a whole table, and not for whoever happened to find it their turn.
    const isFree = lane === "bots";
    if (!isFree) this.#payAsWrite();
    const charge = (ms: number): void => this.#spend(isFree ? 0 : ms / WORKER_MS);
    const output = await this.#services.pool.run(job, input, lane, { address: this.address, charge });
    if (!isFree) this.#checkAgain();
    return output;
  }

  /**
   * `run`, for a job whose answer `key` decides. Only finished answers are shared: one that is still to come may
   * be at the back of another address's queue.
   */
  async runCached<In>(job: Job<In, number>, input: In, lane: Lane, key: string): Promise<number> {
    const { answers } = this.#services, name = `${job.run.name} ${key}`;
    const answer = answers.get(name) ?? await this.run(job, input, lane);
    answers.set(name, answer);
    return answer;
  }

  read(values: unknown[]): void {
    const replay = replayPrice(values);
    if (replay > 0) this.#checkAgain();
    this.#spend(values.length / ROWS_READ + replay);
  }

  listed(rows: number): void {
    this.#spend(rows / ROWS_READ);
  }

  committed(read: unknown[], bytes: number): void {
    this.#hasCommitted = true;
    this.#spend(read.length / ROWS_READ + replayPrice(read) + bytes / BYTES_STORED, bytes);
  }
}
