/** Ties a session to the browser's history: the address follows the session, and Back closes an open panel. */
import { computed, effect } from "@preact/signals";
import { closeOnBack, returning } from "../site/back.ts";
import type { Session } from "./session.ts";

export function followAddress(session: Session): void {
  function update(): void {
    const address = session.address.value, { pathname, search, hash } = location;
    if (!returning.value && address !== pathname + search + hash) {
      history.replaceState(history.state, "", address);
    }
  }
  effect(update);
  addEventListener("popstate", update);

  // A link's replay is the page itself, so from there Back leaves.
  const open = computed(() => session.panel.value !== undefined && !session.replay.value);
  effect(() => open.value ? closeOnBack(() => session.show()) : undefined);

  // Back can bring the page out of the browser's memory, as it was before the games played since.
  addEventListener("pageshow", ({ persisted }) => persisted && session.catchUp(true));
}
