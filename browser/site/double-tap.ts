/**
 * The second half of a double tap or double click must not act on what the first half brought under the pointer:
 * Retry after a last move, or a color on the next page.
 */
import { onePerPage } from "./page.ts";

const DOUBLE_TAP_MS = 350;
/** How far a finger slips within a double tap: less than a cell of level 24 on a phone, and at the very most. */
const SLIP_PX = 10;
const WIDEST_SLIP_PX = 24;

/**
 * From its first call on, drops a second tap that lands on another link or button than the first. `slip` is how far
 * the latest click was from the one before, if the two make a double tap.
 */
export const guardDoubleTaps = onePerPage(() => {
  const latest = { slip: Infinity };
  let last: MouseEvent | undefined, pressed: Element | null = null, touching = false;
  addEventListener("pointerdown", ({ pointerType }) => touching = pointerType !== "mouse", true);
  addEventListener("click", (event) => {
    const { detail, timeStamp, x, y } = event;
    // Safari counts no taps in `detail`, so for touch the time between them decides. A key's click has no `detail`.
    const soon = touching && detail > 0 && timeStamp - (last?.timeStamp ?? -Infinity) < DOUBLE_TAP_MS;
    latest.slip = last && (detail > 1 || soon) ? Math.hypot(x - last.x, y - last.y) : Infinity;
    last = event;
    const control = (event.target as Element).closest("a,button,summary");
    if (latest.slip < WIDEST_SLIP_PX && control !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    } else pressed = control;
  }, true);
  return latest;
});

/**
 * Whether the latest click is a second tap on the same control, for one that must not act twice. `again` says that it
 * asks for just what the first did, so it need not be as close.
 */
export function isEcho(again: boolean): boolean {
  return guardDoubleTaps().slip < (again ? Infinity : SLIP_PX);
}

/**
 * Drops a second tap whose first was on the page before. It can come before any script has loaded, so every page has
 * this function's text inline, and it may use nothing outside itself.
 */
export function guardAcrossPages(): void {
  addEventListener("click", (event) => {
    const key = "color-match:tap", page = performance.timeOrigin, { x, y } = event;
    const time = Date.now() - performance.now() + event.timeStamp;
    if (event.detail === 0) return;
    try {
      const last = JSON.parse(sessionStorage.getItem(key) ?? "{}");
      if (last.page !== page && time - last.time < 500 && Math.hypot(x - last.x, y - last.y) < 24) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else sessionStorage.setItem(key, JSON.stringify({ page, time, x, y }));
    } catch {
      // Where storage is blocked, pages cannot hear of each other.
    }
  }, true);
}
