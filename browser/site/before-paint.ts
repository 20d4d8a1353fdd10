/**
 * What every page does before it is first painted. These functions are sent as text, so each must stand alone, and
 * `turnAwayOldBrowser` must keep to syntax that old browsers can read.
 */

/** Sets the saved theme and palette, which would otherwise flash in once the page's scripts arrive. */
export function applySavedLook(item: string): void {
  try {
    const { theme, palette } = JSON.parse(localStorage[item]).value;
    if (theme) document.documentElement.dataset.theme = theme;
    if (palette) document.documentElement.dataset.palette = palette;
  } catch {
    // Nothing is saved, or storage is blocked.
  }
}

/** Sets `data-resuming` if a game is saved as `item`. */
export function markResuming(item: string): void {
  try {
    if (localStorage[item]) document.documentElement.dataset.resuming = "";
  } catch {
    // Blocked storage holds no game.
  }
}

/** The server deals by a redirect, and cannot know that its game is saved here as `item`. If so, it must deal again. */
export function redealIfSaved(item: string, dealLink: string): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    if (arrival.redirectCount > 0 && localStorage[item]) location.replace(dealLink);
  } catch {
    // Blocked storage holds no game.
  }
}

/**
 * Fresh reloads the page on any `popstate` event that has a state, as when Back closes a panel. Only a listener added
 * before its own can prevent that. The app reads `history.state`, which stays as it is.
 */
export function stayOnBack(): void {
  addEventListener("popstate", (event) => Object.defineProperty(event, "state", { value: null }));
}

/**
 * In a browser below the minimum, shows the notice and starts no island, which leaves the forms working. Modules run
 * just after `readystatechange`, unless they have left the document that they were read in.
 */
export function turnAwayOldBrowser(): void {
  const able = self.AbortSignal && "timeout" in AbortSignal && "with" in Array.prototype &&
    "toWellFormed" in String.prototype && CSS.supports("color", "color-mix(in srgb,red,red)") &&
    CSS.supports("selector(:has(a))");
  if (able) return;
  document.getElementById("old-browser")!.hidden = false;
  document.addEventListener("readystatechange", function (): void {
    const elsewhere = document.implementation.createHTMLDocument("");
    document.querySelectorAll("script[type=module]").forEach(function (script): void {
      elsewhere.body.appendChild(script);
    });
    delete document.documentElement.dataset.resuming;
  });
}
