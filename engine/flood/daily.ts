/** The calendar of daily boards. A date is written like 2026-12-25, and a zone like Europe/Paris. */
import { remembering } from "../remembering.ts";
import { dateOf } from "./path.ts";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
/** How far ahead of UTC the first clocks on Earth are. */
const EARLIEST_MS = 14 * HOUR_MS;
const ZONES_KEPT = 100;

export function addDays(date: string, days: number): string {
  return dateOf(Date.parse(date) + days * DAY_MS);
}

/** 0 for a Monday, up to 6 for a Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function mondayOf(date: string): string {
  return addDays(date, -weekdayOf(date));
}

/** The latest date that has begun anywhere on Earth. */
export function latestDate(now: number): string {
  return dateOf(now + EARLIEST_MS);
}

/**
 * The formats that name each zone's offset. Making one takes about 30 KB that is freed only late, so those of the
 * latest zones are kept.
 */
const offsetFormat = remembering(
  ZONES_KEPT,
  (timeZone) => new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }),
);

/** How far a zone's clocks are ahead of UTC at `time`. Throws a `RangeError` for an unknown zone. */
export function offsetIn(zone: string, time: number): number {
  if (zone === "UTC") return 0;
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(offsetFormat(zone).format(time)) ?? [];
  const offset = Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS;
  return sign === "-" ? -offset : Math.min(offset, EARLIEST_MS);
}

/** The zone that `text` names, or UTC. */
export function parseZone(text = ""): string {
  if (!/^[\w/:+-]{1,64}$/.test(text)) return "UTC";
  try {
    offsetIn(text, 0);
    return text;
  } catch {
    return "UTC";
  }
}

/** The date in `zone` at `time`. */
export function dateIn(zone: string, time: number): string {
  return dateOf(time + offsetIn(zone, time));
}

/** How many minutes it is from `now` until midnight in `zone`, when the next board comes. */
export function minutesToMidnight(zone: string, now: number): number {
  const midnight = Date.parse(dateIn(zone, now)) + DAY_MS;
  // The clocks may change before then.
  const offset = offsetIn(zone, midnight - offsetIn(zone, now) - HOUR_MS);
  return Math.max(1, Math.ceil((midnight - offset - now) / MINUTE_MS));
}
