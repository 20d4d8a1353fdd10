import { render } from "preact";
import { deviceZone } from "../../browser/zone.ts";
import { DailyNote } from "./DailyNote.tsx";

const TICK_MS = 20_000;

/** Keeps the page's note on the next board true while the page stays open, past midnight too. */
export function runDailyClock(date: string): void {
  const holder = document.querySelector<HTMLElement>("[data-drawn-at]")!;
  // The day is the server's, so the device's clock only says how much time has passed.
  const ahead = Number(holder.dataset.drawnAt) - Date.now();
  const draw = (): void =>
    render(<DailyNote date={date} now={Date.now() + ahead} zone={deviceZone()} />, holder);
  draw();
  setInterval(draw, TICK_MS);
  document.addEventListener("visibilitychange", draw);
}
