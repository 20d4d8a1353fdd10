/** Shortcut keys on any keyboard layout. */
import { preferences } from "./preferences.ts";

/**
 * The shortcut that a key press stands for: a digit, a lower-case letter, or a name such as "escape". A digit goes by
 * its place, since some layouts put signs on that row. A letter goes by what it types, and by its place only where
 * the layout has no Latin letters.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  // Autofill sends events that have no key.
  if (!key) return "";
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith("Digit")) return code.slice(-1);
  const otherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) || key === "Process";
  return (otherScript && code.startsWith("Key") ? code.slice(-1) : key).toLowerCase();
}

/**
 * Calls `actions[key]` for single keys, and `z` or `y` for the usual undo and redo chords. A held key acts once.
 * Nothing acts while a text field has the focus. Returns a function that stops listening.
 */
export function listenForKeys(actions: Record<string, () => void>): () => void {
  function onKeyDown(event: KeyboardEvent): void {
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
  }
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
