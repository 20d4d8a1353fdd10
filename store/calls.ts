/** Calls to KV, with a deadline and a bound on how many can hang. */

const CALL_MS = 4_000;
export const RETRY_MS = 20_000;
/** How many calls may start after KV's last answer. The busiest page makes 11 at once. */
export const MOST_UNANSWERED = 12;
/** How KV words a breach of its own limits. "Too many open files" is not one. */
const OVER_LIMIT = /(key|value|size) too large|too many (ranges|entries|checks|mutations|keys)/i;

/** KV did not answer, or stayed too busy. The same call can be made again. */
export class StoreUnavailable extends Error {
  override name = "StoreUnavailable";
}

export function backOff(attempt: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(2 ** attempt * 2, 100)));
}

/**
 * Deno sends a call to a failing remote KV again, and logs it, four times a second until KV returns. Nothing cancels
 * that, not even closing the database. So only a few calls start after each answer, and the rest wait for the next.
 */
export class Calls {
  #unanswered = 0;
  /** When the first of those began. */
  #silentSince = 0;
  #nextAnswer = Promise.withResolvers<void>();

  /** Throws `StoreUnavailable` if KV fails or takes too long. */
  async make<T>(operation: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + RETRY_MS;
    for (let attempt = 0;; attempt++) {
      try {
        return await this.#attempt(operation);
      } catch (cause) {
        const message = cause instanceof Error ? cause.message : String(cause);
        // Breaking one of KV's limits is a fault in the caller, which waiting will not cure.
        if (OVER_LIMIT.test(message)) throw cause;
        // Another process on the same file holds the lock.
        if (!message.includes("database is locked") || performance.now() > deadline) {
          throw new StoreUnavailable(message, { cause });
        }
      }
      await backOff(attempt);
    }
  }

  async #attempt<T>(operation: () => Promise<T>): Promise<T> {
    const timeout = Promise.withResolvers<never>();
    const timer = setTimeout(() => timeout.reject(new Error(`no answer in ${CALL_MS} ms`)), CALL_MS);
    try {
      while (!this.#hasRoom()) await Promise.race([this.#nextAnswer.promise, timeout.promise]);
      const answer = operation();
      if (this.#unanswered++ === 0) this.#silentSince = performance.now();
      return await Promise.race([answer.finally(() => this.#noteAnswer()), timeout.promise]);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Whether a call may start. Throws if KV has been silent for so long that waiting is of no use. */
  #hasRoom(): boolean {
    if (this.#unanswered < MOST_UNANSWERED) return true;
    const silence = performance.now() - this.#silentSince;
    if (silence < CALL_MS) return false;
    // A call on a dead connection never ends, so one more is tried each time that the silence doubles.
    if (silence > CALL_MS * 2 ** (this.#unanswered - MOST_UNANSWERED + 1)) return true;
    throw new Error(`no answer in ${Math.round(silence)} ms`);
  }

  #noteAnswer(): void {
    this.#unanswered = 0;
    this.#nextAnswer.resolve();
    this.#nextAnswer = Promise.withResolvers();
  }
}
