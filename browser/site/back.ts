/** Makes Back close what is open over a page. Each open thing has an entry in the history, for as long as it is open. */
import { signal } from "@preact/signals";

/** True from `history.go()` until it has happened. Any change in between would be made to the wrong entry. */
export const returning = signal(false);

/** What closes each open thing, the topmost last. */
const closers: (() => void)[] = [];
/** How many entries are added. Each has its number as its state. */
let depth = 0;

function matchHistory(): void {
  if (returning.peek()) return;
  while (depth < closers.length) history.pushState(++depth, "");
  if (depth === closers.length) return;
  returning.value = true;
  history.go(closers.length - depth);
  depth = closers.length;
}

/** Closes what stands above the first `left` entries, which are all that the history still has. */
function closeDownTo(left: number): void {
  depth = left;
  for (const close of closers.splice(left).reverse()) close();
}

function onPopState(): void {
  if (returning.peek()) returning.value = false;
  // A page may have replaced an entry's state, and a reload leaves old numbers behind.
  else if (depth > 0) closeDownTo(Math.min(depth - 1, Number(history.state) || 0));
  matchHistory();
}

/** Call it as something opens, and the function that it returns once that has closed. */
export function closeOnBack(close: () => void): () => void {
  addEventListener("popstate", onPopState);
  closers.push(close);
  matchHistory();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    // One thing may be about to open in the other's place, and can have its entry.
    queueMicrotask(matchHistory);
  };
}

/** Follows a link in something open, in place of its entry, so that one Back returns to the page. */
export function leaveFromPanel(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || depth === 0) return;
  event.preventDefault();
  closeDownTo(depth - 1);
  location.replace((event.currentTarget as HTMLAnchorElement).href);
}
