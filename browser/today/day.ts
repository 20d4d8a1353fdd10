/** The player's date and time zone. Nothing else in the browser works them out, and no page keeps them. */
import { dateIn, MINUTE_MS, parseZone } from "../../engine/flood/daily.ts";
import { onePerPage } from "../site/page.ts";
import { poll } from "../site/poll.ts";
import { getCookie, setCookie } from "../site/storage.ts";

/** A moment, as the player's clock shows it. */
export interface Day {
  date: string;
  zone: string;
  now: number;
}

/** How far the server's clock is ahead of the device's, which may be wrong. */
const clock = onePerPage(() => ({ ahead: 0 }));

/** For a page or an answer that has just come with the server's time. */
export function setClock(serverTime: number): void {
  clock().ahead = serverTime - Date.now();
}

/** UTC on a device that has no zone, or names one that it cannot use. */
export function deviceZone(): string {
  return parseZone(Intl.DateTimeFormat().resolvedOptions().timeZone);
}

export function playerDay(): Day {
  const zone = deviceZone(), now = Date.now() + clock().ahead;
  return { date: dateIn(zone, now), zone, now };
}

/** The server takes the player's date from this cookie. */
export function tellZone(): void {
  const zone = deviceZone();
  if (getCookie("tz") !== zone) setCookie("tz", zone);
}

/**
 * Tells `listener` the day at once, as each minute begins, and when the page comes back into sight, which `woken`
 * says. The server knows of a new zone by then. Returns a function that stops it.
 */
export function followDay(listener: (day: Day, woken: boolean) => void): () => void {
  function tell(woken: boolean): Promise<void> {
    tellZone();
    return Promise.resolve(listener(playerDay(), woken));
  }
  tell(false);
  return poll({ ask: tell, pause: () => MINUTE_MS - playerDay().now % MINUTE_MS, whileHidden: "rest" }).stop;
}
