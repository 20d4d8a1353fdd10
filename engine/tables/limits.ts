/** The limits of online play, which pages state and the server keeps. */
import { count } from "../words.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Unfinished tables at which one player may sit. */
export const OPEN_TABLES = 20;
/** A table expires this long after its last change. */
export const IDLE_MS = 30 * DAY;
/** The time between a stream's pings. */
export const PING_MS = 15_000;

/** How much of a turn must pass before the others may call in a stand-in. */
export function awayMs(relaxed: boolean): number {
  return relaxed ? 3 * DAY : 5 * MINUTE;
}

/** Such as "5 minutes" or "3 days". */
export function describeWait(ms: number, round = Math.ceil): string {
  if (ms > 2 * DAY) return count(round(ms / DAY), "day");
  if (ms > 2 * HOUR) return count(round(ms / HOUR), "hour");
  return count(Math.max(1, round(ms / MINUTE)), "minute");
}
