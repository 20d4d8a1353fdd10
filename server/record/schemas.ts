/** The fields that results and exports share. */
import * as v from "valibot";

const TIME_RULE = "must be a time since 1970, in milliseconds or like 2026-12-25T09:30:00Z";

/** NaN unless it begins with a real date. `Date.parse` alone would guess at 12/01, and roll February 30 over. */
function parseTime(text: string): number {
  const date = text.slice(0, 10);
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || !new Date(date).toJSON()?.startsWith(date)) return NaN;
  return Date.parse(text.replace(/[T ][\d:.]+$/, "$&Z"));
}

/** Read as milliseconds. A time with no zone is UTC, and one in the future, from a wrong clock, is now. */
export const Time = v.pipe(
  v.union([v.number(), v.string()], TIME_RULE),
  v.transform((time) => typeof time === "number" ? time : parseTime(time)),
  v.check((time) => time >= 0, TIME_RULE),
  // Adding zero turns -0, which would be another key in KV, into 0.
  v.transform((time) => Math.min(Math.floor(time), Date.now()) + 0),
);

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
