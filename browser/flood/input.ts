/** Turns clicks, taps and keys into what the player meant. */
import { preferences } from "../preferences.ts";

const DOUBLE_TAP_MS = 350;
let lastTime = -Infinity;
let touch = false;

/**
 * Whether a click is the second half of a double click or double tap, which is not another move. `again` says that
 * it picks the color that the last move did.
 */
export function isEcho(event: MouseEvent, again: boolean): boolean {
  // Safari counts no taps in `detail`, so for touch the time between them decides.
  const quick = touch && event.detail > 0 && event.timeStamp - lastTime < DOUBLE_TAP_MS;
  lastTime = event.timeStamp;
  return again && (event.detail > 1 || quick);
}

/**
 * Calls `actions[key]` for single keys, and `z` or `y` for the usual undo and redo chords. A held key acts once.
 * Nothing acts while a text field has the focus.
 */
export function listenForInput(actions: Record<string, () => void>): void {
  addEventListener("pointerdown", (event) => touch = event.pointerType !== "mouse", true);
  // When a button's first click takes it away, the second must not land on what took its place, such as Hint.
  let pressed: Element | null = null;
  addEventListener("click", (event) => {
    if (event.detail > 1 && pressed?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else pressed = (event.target as Element).closest("a,button");
  }, true);
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (target.closest?.("textarea,select,input:not([type=checkbox],[type=range])")) return;
    // A held Enter clicks the focused button over and over.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    let key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      key = key === "z" && event.shiftKey ? "y" : "zy".includes(key) ? key : "";
    } else if (!preferences.value.shortcuts) return;
    if (event.altKey || !Object.hasOwn(actions, key)) return;
    event.preventDefault();
    if (!event.repeat) actions[key]();
  });
}
