/** Dates as pages write them. The words are fixed, so that the server and every browser agree. */
import { weekdayOf } from "./daily.ts";

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const monthOf = (date: string): string => MONTHS[Number(date.slice(5, 7)) - 1];

/** "December 2026", for a date or for a month such as 2026-12. */
export function monthAndYear(date: string): string {
  return `${monthOf(date)} ${date.slice(0, 4)}`;
}

/** "December 25". */
export function monthAndDay(date: string): string {
  return `${monthOf(date)} ${Number(date.slice(8))}`;
}

/** "Friday, December 25". */
export function dayName(date: string): string {
  return `${WEEKDAYS[weekdayOf(date)]}, ${monthAndDay(date)}`;
}
