/** Every page runs this, so it loads nothing more unless the player has an open table. */
import { getCookie, setCookie } from "../site/storage.ts";

/** The server sets and clears it too. */
const COOKIE = "tables";

export function hasTables(): boolean {
  return getCookie(COOKIE) !== undefined;
}

export function noteHasTables(): void {
  setCookie(COOKIE, "1");
}

/** Without a table it looks again when the tab is next shown, since another tab may have opened one. */
export function startTableNews(): void {
  if (hasTables()) import("./turns.ts").then(({ watchTurns }) => watchTurns(), () => {});
  else document.addEventListener("visibilitychange", startTableNews, { once: true });
}
