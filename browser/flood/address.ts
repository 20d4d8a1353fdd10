/** Ties a session to the browser's history: the address follows the session, and Back closes an open panel. */
import { effect } from "@preact/signals";
import type { Session } from "./session.ts";

/** The state of the entry that an open panel adds. */
const PANEL = "panel";

export function followAddress(session: Session): void {
  /** True from `history.back()` until it has happened. Any change in between would be made to the wrong entry. */
  let returning = false;

  function update(): void {
    // A link's replay is the page itself, so from there Back leaves.
    const address = session.address.value, open = session.panel.value !== undefined && !session.replay.value;
    if (returning) return;
    if (open && history.state !== PANEL) history.pushState(PANEL, "", address);
    else if (!open && history.state === PANEL) {
      returning = true;
      history.back();
    } else if (location.pathname + location.search !== address) {
      history.replaceState(history.state, "", address);
    }
  }

  /** A reload or Forward can land on a panel's entry after the panel is gone. */
  const dropMark = (): void => history.replaceState(null, "", session.address.value);
  dropMark();
  effect(update);
  addEventListener("popstate", () => {
    if (returning) returning = false;
    else {
      dropMark();
      if (!session.replay.value) session.show();
    }
    update();
  });
  // Back can bring the page out of the browser's memory, as it was before the games played since.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    if (session.panel.value === "more") {
      dropMark();
      session.show();
    }
    session.catchUp(true);
  });
}

/** Follows a link in an open panel, in place of the panel's entry, so that one Back returns to the game. */
export function leaveFromPanel(event: MouseEvent): void {
  const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (newTab || history.state !== PANEL) return;
  event.preventDefault();
  location.replace((event.currentTarget as HTMLAnchorElement).href);
}
