/** What the server, a page and the service worker agree on about alerts. */
import { addDays, dateIn, HOUR_MS, offsetIn } from "../flood/daily.ts";

/** What a notification shows. It takes the place of an earlier one with the same `tag`. */
export interface Alert {
  title: string;
  body: string;
  /** The page that a tap opens. */
  path: string;
  tag: string;
}

/** What `GET /api/push` says, for the caller's device. */
export interface AlertSettings {
  publicKey: string;
  /** Where its alerts are posted, or null if it gets none. */
  endpoint: string | null;
  /** The hour of its daily reminder, if it has one. */
  hour: number | null;
  /** Its alerts are in another language than the caller now reads, until it posts its subscription again. */
  outdated?: true;
}

export interface Reminder {
  /** From 0 to 23, on the clocks of `zone`. */
  hour: number;
  zone: string;
}

/** The first time after `now` that a reminder falls due. An hour that the clocks skip counts as the next one. */
export function nextReminder({ hour, zone }: Reminder, now: number): number {
  for (let date = dateIn(zone, now);; date = addDays(date, 1)) {
    const onTheClock = Date.parse(date) + hour * HOUR_MS;
    const reads = (time: number): number => time + offsetIn(zone, time);
    const times = [-24, 24].map((hours) => onTheClock - offsetIn(zone, onTheClock + hours * HOUR_MS));
    const due = Math.min(...times.filter((time) => reads(time) >= onTheClock));
    if (due > now) return due;
  }
}
