/**
 * Moves the focus to `home` whenever the control that has it is taken away, disabled or shut in a closed menu, as
 * Retry, Undo and Restart can be.
 */
export function keepFocus(home: HTMLElement): void {
  let last = document.activeElement;
  addEventListener("focusin", (event) => last = event.target as Element);
  new MutationObserver(() => {
    const stranded = document.activeElement === last || document.activeElement === document.body;
    if (last && stranded && (!last.isConnected || last.matches(":disabled, details:not([open]) > div *"))) {
      home.focus({ preventScroll: true });
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "open"] });
}
