/** Numbers, lists and dates as the reader writes them. */
import { formatNumber } from "./message.ts";
import { catalog } from "./say.ts";

export function sayNumber(number: number, style: Intl.NumberFormatOptions = {}): string {
  return formatNumber(number, style, catalog().locale);
}

/** "Ann, Bo, and Cy". */
export function sayList(items: string[], style?: Intl.ListFormatOptions): string {
  return new Intl.ListFormat(catalog().locale, style).format(items);
}

/** `date` is a calendar day, such as "2026-03-14", which is the same in every time zone. */
export function sayDate(date: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(catalog().locale, { ...style, timeZone: "UTC" });
}
