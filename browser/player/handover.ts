/** What a page does when its browser has signed in, signed out or switched players. */
import { getCookie } from "../site/storage.ts";

/**
 * Removes what the last player left in storage, and stores the palette of one who has just signed in. The device's
 * other settings stay. It runs before the page's scripts and is sent as text, so it must stand alone.
 */
export function takeOver(prefix: string, preferencesItem: string): void {
  const cookie = (name: string): string | undefined =>
    document.cookie.match(`(?:^|; )${name}=([\\w-]+)`)?.[1];
  const owner = cookie("owner"), palette = cookie("new-palette"), { dataset } = document.documentElement;
  try {
    const preferences = JSON.parse(localStorage[preferencesItem] ?? '{"v":1,"value":{}}');
    const ownerItem = `${prefix}owner`, mark = JSON.stringify({ v: 1, value: owner });
    if (owner && localStorage[ownerItem] !== mark) {
      for (const item of Object.keys(localStorage)) {
        if (item.startsWith(prefix)) localStorage.removeItem(item);
      }
      localStorage[ownerItem] = mark;
      delete preferences.value.palette;
      delete dataset.palette;
    }
    if (palette) dataset.palette = preferences.value.palette = palette;
    localStorage[preferencesItem] = JSON.stringify(preferences);
    document.cookie = "new-palette=;path=/;max-age=0";
  } catch {
    // Blocked storage holds nothing, and can take nothing.
  }
}

/** A page of the last player's, in another tab or in the browser's memory, is drawn again for the new one. */
export function followOwner(): void {
  let owner = getCookie("owner");
  // Each removed item is an event, and one reload is enough.
  function check(): void {
    if (getCookie("owner") === owner) return;
    owner = getCookie("owner");
    location.reload();
  }
  for (const event of ["storage", "pageshow"]) addEventListener(event, check);
}
