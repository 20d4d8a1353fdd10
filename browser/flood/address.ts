/** Ties a session to the browser's history: the address follows the session, and Back closes an open panel. */
import { computed, effect } from "@preact/signals";
import { overlays } from "../site/back.ts";
import type { Session } from "./session.ts";

export function followAddress(session: Session): void {
  // Made first, so that it hears of `popstate` before `update` does.
  const back = overlays();
  function update(): void {
    const address = session.address.value, { pathname, search, hash } = location;
    if (!back.returning.value && address !== pathname + search + hash) {
      history.replaceState(history.state, "", address);
    }
  }
  effect(update);
  addEventListener("popstate", update);

  // A link's replay is the page itself, so from there Back leaves.
  const open = computed(() => session.panel.value !== undefined && !session.replay.value);
  effect(() => open.value ? back.closeOnBack(() => session.show()) : undefined);

  // Back can bring the page out of the browser's memory, as it was before the games played since.
  addEventListener("pageshow", ({ persisted }) => persisted && session.catchUp(true));
}
