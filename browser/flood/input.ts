/** Turns keys into what the player meant. */
import { shortcutOf } from "../site/keys.ts";
import { preferences } from "../site/preferences.ts";

/**
 * Calls `actions[key]` for single keys, and `z` or `y` for the usual undo and redo chords. A held key acts once.
 * Nothing acts while a text field has the focus.
 */
export function listenForKeys(actions: Record<string, () => void>): void {
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (target.closest?.("textarea,select,input:not([type=checkbox],[type=range])")) return;
    // A held Enter clicks the focused button over and over.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    let key = shortcutOf(event);
    if (event.ctrlKey || event.metaKey) {
      key = key === "z" && event.shiftKey ? "y" : "zy".includes(key) ? key : "";
    } else if (!preferences().value.shortcuts) return;
    if (event.altKey || !Object.hasOwn(actions, key)) return;
    event.preventDefault();
    if (!event.repeat) actions[key]();
  });
}
