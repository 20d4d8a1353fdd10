/** The calendar of daily boards. */
import { dateOf } from "./path.ts";

export const DAY_MS = 86_400_000;

export function addDays(date: string, days: number): string {
  return dateOf(Date.parse(date) + days * DAY_MS);
}

/** How long it is from `now` until the next board, as "5 h 12 min". */
export function untilNextBoard(now: number): string {
  const minutes = Math.ceil((DAY_MS - now % DAY_MS) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
