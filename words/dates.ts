/** The forms in which pages write a date such as 2026-12-25, shown here in English. */
import { sayDate } from "./intl.ts";
import { catalog } from "./say.ts";

/** "December 2026", from 2026-12. */
export function monthAndYear(month: string): string {
  return sayDate(month, { month: "long", year: "numeric" });
}

/** "December 25". */
export function monthAndDay(date: string): string {
  return sayDate(date, { month: "long", day: "numeric" });
}

/** "Dec 25, 2026". */
export function shortDate(date: string): string {
  return sayDate(date, { month: "short", day: "numeric", year: "numeric" });
}

/** "Friday, December 25". */
export function dayName(date: string): string {
  return sayDate(date, { weekday: "long", month: "long", day: "numeric" });
}

/** "Dec 21 – 27". Browsers differ in the spaces that they put around the dash. */
export function dateRange(from: string, to: string): string {
  return new Intl.DateTimeFormat(catalog().locale, { month: "short", day: "numeric", timeZone: "UTC" })
    .formatRange(new Date(from), new Date(to)).replace(/\s/g, " ");
}

/** "Dec 25, 2026, 9:30 PM", by the device's clock. */
export function dateAndTime(time: Date): string {
  return time.toLocaleString(catalog().locale, { dateStyle: "medium", timeStyle: "short" });
}

/** From Monday, with which 2024 began: "Mon". A language that shortens no name, such as Arabic, gets initials. */
export function weekdays(): string[] {
  const names = (weekday: "long" | "short" | "narrow"): string[] =>
    [1, 2, 3, 4, 5, 6, 7].map((day) => sayDate(`2024-01-0${day}`, { weekday }));
  return names(names("short").join() === names("long").join() ? "narrow" : "short");
}
