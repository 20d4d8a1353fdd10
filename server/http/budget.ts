/**
 * What each address has spent, in points. It is kept in memory, so each instance counts its own, and it runs on
 * `performance.now()`, which setting the clock does not move.
 */
import QuickLRU from "quick-lru";
import { DEFAULT_RATE_LIMIT } from "../process/settings.ts";
import { HttpError } from "./responses.ts";

const MINUTE = 60_000;
const DAY = 86_400_000;
/** Rows stay, so their bytes are forgiven far more slowly than points. */
const STORED_A_DAY = 70_000_000;

/** The times at which all that an address has spent and stored will be forgiven. */
interface Account {
  spentUntil: number;
  storedUntil: number;
}

/** A cost is often known only afterward, so an address can run into debt, and must then wait it off. */
export class Budget {
  /** 1 by default, more for a higher `RATE_LIMIT`, and Infinity for none. */
  readonly scale: number;
  /** The least that a write costs: a point, or more where `RATE_LIMIT` is below its default. */
  readonly writePrice: number;
  readonly #msAPoint: number;
  readonly #accounts = new QuickLRU<string, Account>({ maxSize: 50_000 });

  constructor(readonly rateLimit: number, readonly now: () => number = () => performance.now()) {
    this.scale = rateLimit === 0 ? Infinity : Math.max(1, rateLimit / DEFAULT_RATE_LIMIT);
    this.writePrice = rateLimit === 0 ? 1 : Math.max(1, DEFAULT_RATE_LIMIT / rateLimit);
    this.#msAPoint = MINUTE / DEFAULT_RATE_LIMIT / this.scale;
  }

  charge(address: string, points: number, storedBytes = 0): void {
    const now = this.now(), { spentUntil = now, storedUntil = now } = this.#accounts.get(address) ?? {};
    this.#accounts.set(address, {
      spentUntil: Math.max(now, spentUntil) + points * this.#msAPoint,
      storedUntil: Math.max(now, storedUntil) + DAY * storedBytes / STORED_A_DAY / this.scale,
    });
  }

  /** How long until the address may go on. Reads may overdraw by half, so pages load after writes have stopped. */
  waitMs(address: string, kind: "read" | "write"): number {
    const now = this.now(), { spentUntil = now, storedUntil = now } = this.#accounts.get(address) ?? {};
    if (kind === "read") return Math.max(0, spentUntil - now - 1.5 * MINUTE);
    // Rounding to the nearest write makes `RATE_LIMIT` exact, whatever trickles in or out meanwhile.
    const halfWrite = this.writePrice * this.#msAPoint / 2;
    return Math.max(0, spentUntil + halfWrite - now - MINUTE, storedUntil - now - DAY);
  }

  /** Throws a 429 while the address must wait. */
  check(address: string, kind: "read" | "write"): void {
    const wait = Math.ceil(this.waitMs(address, kind) / 1000);
    if (wait === 0) return;
    const message =
      `Your address has used its share of the server: the limit is ${this.rateLimit} a minute ` +
      `for ordinary writes, and less for large or costly requests. Try again in ${wait} s.`;
    throw new HttpError(429, "rate_limited", message, {
      reason: "rateLimited",
      limit: this.rateLimit,
      seconds: wait,
    }, wait);
  }
}
