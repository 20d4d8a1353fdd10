/** Numbers, lists and dates as the reader writes them. */
import { intl, isolate } from "./message.ts";
import { catalog } from "./say.ts";

export function sayNumber(number: number, style: Intl.NumberFormatOptions = {}): string {
  return intl(Intl.NumberFormat, catalog().locale, style).format(number);
}

/** "30–26". It runs the way that the text does, so each number is on the side of its player's name. */
export function sayScore(scores: readonly number[], dash = "–"): string {
  // Digits have no direction of their own, so without this mark they run from the left.
  const mark = catalog().dir ? "\u200f" : "";
  return mark + scores.map((score) => sayNumber(score)).join(dash);
}

/** "Ann, Bo, and Cy". */
export function sayList(items: string[], style?: Intl.ListFormatOptions): string {
  const { locale, dir } = catalog();
  return intl(Intl.ListFormat, locale, style).format(items.map((item) => isolate(item, dir)));
}

/** "5 minutes". */
export function sayAmount(amount: number, unit: string): string {
  return sayNumber(amount, { style: "unit", unit, unitDisplay: "long" });
}

/** "5 minutes ago". */
export function sayAgo(amount: number, unit: Intl.RelativeTimeFormatUnit): string {
  return intl(Intl.RelativeTimeFormat, catalog().locale, {}).format(-amount, unit);
}

/** `date` is a calendar day, such as "2026-03-14", which is the same in every time zone. */
export function sayDate(date: string, style: Intl.DateTimeFormatOptions): string {
  return intl(Intl.DateTimeFormat, catalog().locale, { ...style, timeZone: "UTC" }).format(new Date(date));
}
