/** Makes Back close what is open over a page. Each open thing has an entry in the history, for as long as it is open. */
import { signal } from "@preact/signals";
import { onePerPage } from "./page.ts";

/** Each added entry has its number in its state, beside the page's own state, which a reload there must find. */
function entryNumber(): number {
  return globalThis.history?.state?.overlay ?? 0;
}

class Overlays {
  /** True from `history.go()` until it has happened. Any change in between would be made to the wrong entry. */
  readonly returning = signal(false);
  /** What closes each open thing, the topmost last. */
  private closers: (() => void)[] = [];
  /** How many entries are added. A reload or Forward can land on one whose thing is closed, and it is then left. */
  private depth = entryNumber();

  constructor() {
    addEventListener("popstate", () => {
      if (this.returning.peek()) this.returning.value = false;
      else if (entryNumber() > this.depth) this.depth = entryNumber();
      // A page may have replaced an entry's state.
      else if (this.depth > 0) this.closeDownTo(Math.min(this.depth - 1, entryNumber()));
      this.matchHistory();
    });
    this.matchHistory();
  }

  /** Call it as something opens, and the function that it returns once that has closed. */
  closeOnBack(close: () => void): () => void {
    this.closers.push(close);
    this.matchHistory();
    return () => {
      this.closers = this.closers.filter((other) => other !== close);
      // One thing may be about to open in the other's place, and can have its entry.
      queueMicrotask(() => this.matchHistory());
    };
  }

  /** Goes to `url` in place of the topmost open thing's entry. Returns false if nothing is open. */
  leaveFor(url: string): boolean {
    if (this.depth === 0) return false;
    this.closeDownTo(this.depth - 1);
    location.replace(url);
    return true;
  }

  private matchHistory(): void {
    if (this.returning.peek()) return;
    const open = this.closers.length;
    while (this.depth < open) history.pushState({ ...history.state, overlay: ++this.depth }, "");
    if (this.depth === open) return;
    this.returning.value = true;
    history.go(open - this.depth);
    this.depth = open;
  }

  /** Closes what stands above the first `left` entries, which are all that the history still has. */
  private closeDownTo(left: number): void {
    this.depth = left;
    for (const close of this.closers.splice(left).reverse()) close();
  }
}

export const overlays = onePerPage(() => new Overlays());

/** Follows a link in something open, so that one Back returns to the page. */
export function leaveFromPanel(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (overlays().leaveFor((event.currentTarget as HTMLAnchorElement).href)) event.preventDefault();
}
