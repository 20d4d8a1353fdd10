/** The device's time zone, by which the daily board changes. */
import { setCookie } from "./storage.ts";

export function deviceZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
}

export function tellZone(): void {
  setCookie("tz", deviceZone());
}
