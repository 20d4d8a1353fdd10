/** The limits of online play, which pages state and the server keeps. */
import { count } from "../words.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Unfinished tables at which one player may sit. */
export const OPEN_TABLES = 20;
/** Invitations that may wait for one player, besides those, and how many of them one other player may have sent. */
export const INVITATIONS = 10;
export const INVITATIONS_FROM_ONE = 3;
/** A table expires this long after its last change. */
export const IDLE_MS = 30 * DAY;
/** The time between a stream's pings. */
export const PING_MS = 15_000;

/** A table is at most one of these. */
export interface Pace {
  readonly relaxed: boolean;
  readonly brisk?: boolean;
}

/** How much of a turn must pass before the others may call in a stand-in. */
export function awayMs({ relaxed, brisk }: Pace): number {
  if (relaxed) return 3 * DAY;
  return brisk ? MINUTE : 5 * MINUTE;
}

/** A stretch of time in the unit that suits it. */
export function inUnits(ms: number, round = Math.ceil): [number, "minute" | "hour" | "day"] {
  if (ms > 2 * DAY) return [round(ms / DAY), "day"];
  if (ms > 2 * HOUR) return [round(ms / HOUR), "hour"];
  return [Math.max(1, round(ms / MINUTE)), "minute"];
}

/** Such as "5 minutes", for an error's message. */
export function describeWait(ms: number): string {
  return count(...inUnits(ms));
}
