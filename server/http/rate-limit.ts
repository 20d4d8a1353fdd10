/** A count of requests a minute from each address. It is kept in memory, so each instance counts its own. */
import { HttpError } from "./responses.ts";

const WINDOW_MS = 60_000;
const MAX_ADDRESSES = 50_000;

/** One subscriber owns a whole IPv6 /64, and could otherwise take a new address for each request. */
function subscriberOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).map((group) => parseInt(group, 16)).join(":");
}

export class RateLimit {
  /** In the order that the windows end. */
  readonly #windows = new Map<string, { count: number; end: number }>();

  constructor(readonly limit: number) {}

  /** Counts one request, and throws a 429 if it is one too many. */
  spend(address: string, now = Date.now()): void {
    if (this.limit === 0) return;
    for (const [key, { end }] of this.#windows) {
      if (end > now && this.#windows.size < MAX_ADDRESSES) break;
      this.#windows.delete(key);
    }
    const key = subscriberOf(address);
    const window = this.#windows.get(key) ?? { count: 0, end: now + WINDOW_MS };
    this.#windows.set(key, window);
    if (++window.count <= this.limit) return;
    const wait = Math.ceil((window.end - now) / 1000);
    const message = `Too many requests from your address: the limit is ${this.limit} a minute.`;
    throw new HttpError(429, "rate_limited", `${message} Try again in ${wait} s.`, wait);
  }
}
