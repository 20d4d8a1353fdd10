/** The keys of every stepper, which are those of lichess. */
import { useLayoutEffect } from "preact/hooks";
import { shortcutOf } from "../../browser/site/keys.ts";
import { preferences } from "../../browser/site/preferences.ts";

/** How many steps each key goes. */
const STRIDES = new Map([
  ["arrowleft", -1],
  ["k", -1],
  ["arrowright", 1],
  ["j", 1],
  ["arrowup", -Infinity],
  ["home", -Infinity],
  ["arrowdown", Infinity],
  ["end", Infinity],
]);

/** Where keys have another use. A stepper's own slider is not one, so that it answers as the rest of the page does. */
const FIELDS = "textarea,select,input:not([type=range],[type=checkbox])";

/** Calls `onStride` for a stepping key, wherever the focus is. */
export function useStepKeys(onStride: (stride: number) => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = shortcutOf(event), stride = STRIDES.get(key);
      // With Alt or Command, an arrow is the browser's Back or Forward.
      if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
      if ((event.target as Element).closest?.(FIELDS)) return;
      if (key.length === 1 && !preferences().value.shortcuts) return;
      event.preventDefault();
      onStride(stride);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
