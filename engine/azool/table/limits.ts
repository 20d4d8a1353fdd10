/** The limits of online play, which pages state and the server keeps. */
import { count } from "../../words.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Unfinished tables at which one player may sit. */
export const OPEN_TABLES = 20;
/** A table expires this long after its last change. */
export const IDLE_MS = 30 * DAY;
/** A stream is never quiet for longer than this. */
export const PING_MS = 15_000;

/** How much of a turn must pass before the others may call in a stand-in. */
export function awayMs(relaxed: boolean): number {
  return relaxed ? 3 * DAY : 5 * MINUTE;
}

/** Such as "5 minutes" or "3 days", rounded up. */
export function describeWait(ms: number): string {
  const [size, unit] = ms > 2 * DAY
    ? [DAY, "day"]
    : ms > 120 * MINUTE
    ? [60 * MINUTE, "hour"]
    : [MINUTE, "minute"];
  return count(Math.max(1, Math.ceil(ms / size)), unit);
}
