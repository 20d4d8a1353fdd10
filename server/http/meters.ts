/**
 * Three ways to count what each address uses. They are kept in memory, so each instance counts its own, and
 * they run on `performance.now()`, which setting the clock does not move.
 */
import { busy, HttpError } from "./responses.ts";

const WINDOW_MS = 60_000;
const MAX_ADDRESSES = 50_000;

function tooMuch(problem: string, waitMs: number): HttpError {
  const wait = Math.ceil(waitMs / 1000);
  return new HttpError(429, "rate_limited", `${problem} Try again in ${wait} s.`, wait);
}

/** Drops entries from the front of the map while they have ended, or there are too many. */
function sweep(entries: Map<string, { end: number }>, now: number): void {
  for (const [address, { end }] of entries) {
    if (end > now && entries.size < MAX_ADDRESSES) break;
    entries.delete(address);
  }
}

/** A count of requests a minute. */
export class RateLimit {
  /** In the order that the windows end. */
  readonly #windows = new Map<string, { count: number; end: number }>();

  /** 0 is no limit. */
  constructor(readonly limit: number) {}

  /** Counts one request, and throws a 429 if it is one too many. */
  spend(address: string, now = performance.now()): void {
    if (this.limit === 0) return;
    sweep(this.#windows, now);
    const window = this.#windows.get(address) ?? { count: 0, end: now + WINDOW_MS };
    this.#windows.set(address, window);
    if (++window.count <= this.limit) return;
    throw tooMuch(
      `Too many requests from your address: the limit is ${this.limit} a minute.`,
      window.end - now,
    );
  }
}

export interface BudgetRule {
  /** Infinity is no limit. */
  perSecond: number;
  /** How many seconds' worth an address that has rested may use at once. */
  burstSeconds: number;
  /** The first sentence of a refusal. */
  problem: string;
}

/** For a cost that may be known only afterward: an address can run into debt, and must then wait it off. */
export class Budget {
  /** `end` is when the budget will be whole again. In the order of their last charge. */
  readonly #accounts = new Map<string, { end: number }>();

  constructor(readonly rule: BudgetRule) {}

  charge(address: string, amount: number, now = performance.now()): void {
    const from = Math.max(now, this.#accounts.get(address)?.end ?? now);
    this.#accounts.delete(address);
    sweep(this.#accounts, now);
    this.#accounts.set(address, { end: from + 1000 * amount / this.rule.perSecond });
  }

  /** How long until the address is out of debt. */
  waitMs(address: string, now = performance.now()): number {
    return Math.max(0, (this.#accounts.get(address)?.end ?? now) - now - 1000 * this.rule.burstSeconds);
  }

  /** Throws a 429 while the address is in debt. */
  check(address: string, now = performance.now()): void {
    const wait = this.waitMs(address, now);
    if (wait > 0) throw tooMuch(this.rule.problem, wait);
  }
}

export interface AllowanceRule {
  perAddress: number;
  perServer: number;
  /** Of the refusal of an address that has its share. */
  code: string;
  problem: string;
}

/** For what is held a while and given back. */
export class Allowance {
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(readonly rule: AllowanceRule) {}

  /**
   * Throws a 429 past the address's share, and a 503 past the server's. Returns the function that gives the
   * amount back, which is safe to call twice.
   */
  hold(address: string, amount = 1): () => void {
    const { perAddress, perServer, code, problem } = this.rule;
    if ((this.#held.get(address) ?? 0) + amount > perAddress) throw new HttpError(429, code, problem, 5);
    if (this.#total + amount > perServer) throw busy();
    this.#add(address, amount);
    let held = true;
    return () => {
      if (held) this.#add(address, -amount);
      held = false;
    };
  }

  #add(address: string, amount: number): void {
    const sum = (this.#held.get(address) ?? 0) + amount;
    if (sum > 0) this.#held.set(address, sum);
    else this.#held.delete(address);
    this.#total += amount;
  }
}
