/** Dates as pages write them. The language and the time zone are fixed, so the server and every browser agree. */

/** Writes a date such as 2026-12-25, or a month such as 2026-12. */
function writer(parts: Intl.DateTimeFormatOptions): (date: string) => string {
  const { format } = new Intl.DateTimeFormat("en-US", { ...parts, timeZone: "UTC" });
  return (date) => format(new Date(date));
}

/** "December 2026". */
export const monthAndYear = writer({ month: "long", year: "numeric" });

/** "December 25". */
export const monthAndDay = writer({ month: "long", day: "numeric" });

/** "Dec 25, 2026". */
export const shortDate = writer({ month: "short", day: "numeric", year: "numeric" });

/** "Friday, December 25". */
export const dayName = writer({ weekday: "long", month: "long", day: "numeric" });

const shortDays = new Intl.DateTimeFormat("en-US", { month: "short", day: "numeric", timeZone: "UTC" });

/** "Dec 21 – 27". Browsers differ in the spaces that they put around the dash. */
export function dateRange(from: string, to: string): string {
  return shortDays.formatRange(new Date(from), new Date(to)).replace(/\s/g, " ");
}

/** From Monday, with which 2024 began. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`).map(
  writer({ weekday: "long" }),
);
