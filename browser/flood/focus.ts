/** Moves the focus to `home` whenever the control that has it is taken away or disabled, as Retry and Undo can be. */
export function keepFocus(home: HTMLElement): void {
  let last = document.activeElement;
  addEventListener("focusin", (event) => last = event.target as Element);
  new MutationObserver(() => {
    const stranded = document.activeElement === last || document.activeElement === document.body;
    if (last && stranded && (!last.isConnected || last.matches(":disabled"))) {
      home.focus({ preventScroll: true });
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
