/** Ties a session to its page: the address bar, the keys, the focus, and the work that follows the first paint. */
import { computed, effect } from "@preact/signals";
import { overlays } from "../site/back.ts";
import { startBackground } from "../site/background.ts";
import { guardDoubleTaps } from "../site/double-tap.ts";
import { listenForKeys } from "../site/keys.ts";
import { tellZone } from "../today/day.ts";
import { forgetOldBoards, savedPaths } from "./saved.ts";
import type { Session } from "./session.ts";
import { offeredColors, type View } from "./view.ts";

/** How long the solver and the background work wait, so that they do not delay the first move. */
const HEAD_START_MS = 300;

/** The address follows the view, and Back closes an open panel. */
function followAddress(view: View): void {
  // Made first, so that it hears of `popstate` before `update` does.
  const back = overlays();
  function update(): void {
    const address = view.address.value, { pathname, search, hash } = location;
    if (!back.returning.value && address !== pathname + search + hash) {
      history.replaceState(history.state, "", address);
    }
  }
  effect(update);
  addEventListener("popstate", update);

  // A link's replay is the page itself, so from there Back leaves.
  const open = computed(() => view.panel.value !== undefined && !view.replay.value);
  effect(() => open.value ? back.closeOnBack(() => view.show()) : undefined);
}

function shortcutsOf(session: Session): Record<string, () => void> {
  const keys: Record<string, () => void> = {
    z: () => session.undo(),
    u: () => session.undo(),
    y: () => session.redo(),
    r: () => session.restart(),
    h: () => session.hint(),
  };
  for (const [place, color] of offeredColors(session.link).entries()) {
    keys[(place + 1) % 10] = () => session.pick(color);
  }
  return keys;
}

/**
 * Moves the focus to `home` whenever the control that has it is taken away, disabled or shut in a closed menu, as
 * Retry, Undo and Restart can be.
 */
function keepFocus(home: HTMLElement): void {
  let last = document.activeElement;
  addEventListener("focusin", (event) => last = event.target as Element);
  new MutationObserver(() => {
    const stranded = document.activeElement === last || document.activeElement === document.body;
    if (last && stranded && (!last.isConnected || last.matches(":disabled, details:not([open]) > div *"))) {
      home.focus({ preventScroll: true });
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "open"] });
}

export function startPage(session: Session): void {
  const isNew = savedPaths().length === 0;
  // By this cookie the server knows, from the first move on, that the browser may have games of its own.
  tellZone();
  session.resume();
  followAddress(session.view);
  guardDoubleTaps();
  listenForKeys(shortcutsOf(session));
  keepFocus(document.querySelector("[data-board]")!);
  function lookAgain(): void {
    session.catchUp();
    session.result.askRecord();
  }
  addEventListener("storage", () => session.catchUp());
  document.addEventListener("visibilitychange", () => document.hidden || lookAgain());
  // Back can bring the page out of the browser's memory, as it was before the games played since.
  addEventListener("pageshow", ({ persisted }) => persisted && lookAgain());
  session.result.askRecord();
  setTimeout(async () => {
    session.lessons.start(isNew);
    session.adviser.start();
    forgetOldBoards();
    await startBackground();
    session.readDevice();
  }, session.view.playing.value ? HEAD_START_MS : 0);
}
