/** Which wins count toward a streak. The days are the player's own, wherever they are. */
import { addDays, dateIn, DAY_MS, HOUR_MS, latestDate, mondayOf, offsetIn } from "./daily.ts";

/** For a game begun before midnight whose start is not known, as one played by forms. */
export const GRACE_HOURS = 3;
/** How many days late a win may be delivered. */
export const LATE_DAYS = 2;
/** How far behind UTC the last clocks on Earth are. */
const LAST_ZONE_HOURS = 12;
/** The clocks on Earth are up to 26 hours apart. */
export const MOST_SKIPPED = 2;

/** Whether a win on the board of `date` was begun before that day was over in `zone`, and arrived in time. */
export function isInTime(date: string, startedAt: number, zone: string, now: number): boolean {
  const isBeforeItsEnd = (time: number): boolean => dateIn(zone, time - GRACE_HOURS * HOUR_MS) <= date;
  // What arrives on the day was played on the day, whatever the player's clock says.
  if (isBeforeItsEnd(now)) return true;
  return dateIn(zone, now) <= addDays(date, LATE_DAYS) && date <= latestDate(startedAt) &&
    isBeforeItsEnd(startedAt);
}

/** When the last result of the week of `date` is due: its Sunday's, delivered late from the last zone on Earth. */
export function dueTimeOfWeek(date: string): number {
  return Date.parse(mondayOf(date)) + (7 + LATE_DAYS) * DAY_MS + LAST_ZONE_HOURS * HOUR_MS;
}

/** The dates that a move east can take from a player, which a streak may then skip. */
export function daysLost(from: string, to: string, now: number): number {
  const days = Math.ceil((offsetIn(to, now) - offsetIn(from, now)) / DAY_MS);
  return Math.max(0, Math.min(days, MOST_SKIPPED));
}
