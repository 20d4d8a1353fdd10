/** Turns clicks, taps and keys into what the player meant. */
import { shortcutOf } from "../keys.ts";
import { preferences } from "../preferences.ts";

const DOUBLE_TAP_MS = 350;
/** How far a finger slips within a double tap: less than a cell of level 24 on a phone, and at the very most. */
const SLIP_PX = 10;
const WIDEST_SLIP_PX = 24;

/** How far the latest click was from the one before, if the two make a double click or double tap. */
let slip = Infinity;

/**
 * Whether the latest click is the second half of a double click or double tap, which is not another move. `again`
 * says that it picks the color that the last move did.
 */
export function isEcho(again: boolean): boolean {
  return slip < (again ? Infinity : SLIP_PX);
}

/**
 * Calls `actions[key]` for single keys, and `z` or `y` for the usual undo and redo chords. A held key acts once.
 * Nothing acts while a text field has the focus.
 */
export function listenForInput(actions: Record<string, () => void>): void {
  let touch = false, last: MouseEvent | undefined, pressed: Element | null;
  addEventListener("pointerdown", (event) => touch = event.pointerType !== "mouse", true);
  addEventListener("click", (event) => {
    const { detail, timeStamp, x, y } = event, control = (event.target as Element).closest("a,button");
    // Safari counts no taps in `detail`, so for touch the time between them decides.
    slip = last && (detail > 1 || detail && touch && timeStamp - last.timeStamp < DOUBLE_TAP_MS)
      ? Math.hypot(x - last.x, y - last.y)
      : Infinity;
    last = event;
    // The first click can bring something else under the pointer: Retry after a last move, or Hint after Retry.
    if (slip < WIDEST_SLIP_PX && control !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    } else pressed = control;
  }, true);
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (target.closest?.("textarea,select,input:not([type=checkbox],[type=range])")) return;
    // A held Enter clicks the focused button over and over.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    let key = shortcutOf(event);
    if (event.ctrlKey || event.metaKey) {
      key = key === "z" && event.shiftKey ? "y" : "zy".includes(key) ? key : "";
    } else if (!preferences.value.shortcuts) return;
    if (event.altKey || !Object.hasOwn(actions, key)) return;
    event.preventDefault();
    if (!event.repeat) actions[key]();
  });
}
