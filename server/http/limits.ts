/** Everything that one address may use, in one place. Each share has room for a classroom behind one router. */
import { DEFAULT_RATE_LIMIT } from "../process/settings.ts";
import { Allowance, Budget, RateLimit } from "./meters.ts";

const MB = 1024 * 1024;

/** A body or an answer up to this size counts only as a request, so ordinary play never meets a limit on bytes. */
export const SMALL_BYTES = 32 * 1024;

export interface Limits {
  writes: RateLimit;
  costlyReads: RateLimit;
  /** Milliseconds in the pool's workers. */
  work: Budget;
  /** Bytes of large bodies and of downloads. */
  traffic: Budget;
  /** Bytes of long games that the request thread replays, at about 0.2 s a megabyte. Others wait out a burst. */
  replays: Budget;
  /** Bytes of the large bodies whose requests are not answered yet. */
  uploads: Allowance;
  /** GETs not answered yet. Each may be waiting for KV, ahead of someone else. */
  reads: Allowance;
  downloads: Allowance;
  streams: Allowance;
  /** The part of `streams` that spectators may hold, which leaves the rest to seated players. */
  spectators: Allowance;
}

/**
 * A `rateLimit` above the default widens every share in proportion, and 0 lifts them. Even then, no address
 * holds more than half of what the server has.
 */
export function createLimits(rateLimit: number): Limits {
  const scale = rateLimit === 0 ? Infinity : Math.max(1, rateLimit / DEFAULT_RATE_LIMIT);
  const budget = (perSecond: number, burstSeconds: number, problem: string): Budget =>
    new Budget({ perSecond: perSecond * scale, burstSeconds, problem });
  const allowance = (
    share: number,
    perServer: number,
    code: string,
    what: (limit: number) => string,
  ): Allowance => {
    const perAddress = Math.floor(Math.min(share * scale, perServer / 2));
    const problem = `Your address has too much under way: the limit is ${what(perAddress)} at once.`;
    return new Allowance({ perAddress, perServer, code, problem });
  };
  return {
    writes: new RateLimit(rateLimit),
    costlyReads: new RateLimit(rateLimit),
    work: budget(500, 60, "Your address has used its share of the server's time."),
    traffic: budget(MB, 8, "Your address has sent or fetched too much data."),
    replays: budget(MB / 2, 1, "Your address has opened too many long games."),
    uploads: allowance(
      8 * MB,
      48 * MB,
      "too_many_uploads",
      (bytes) => `${Math.floor(bytes / MB)} MB of uploads`,
    ),
    reads: allowance(128, 4096, "rate_limited", (count) => `${count} requests`),
    downloads: allowance(4, 32, "too_many_downloads", (count) => `${count} downloads`),
    streams: allowance(300, 4000, "too_many_streams", (count) => `${count} streams`),
    spectators: allowance(120, 2000, "too_many_streams", (count) => `${count} spectators' streams`),
  };
}
