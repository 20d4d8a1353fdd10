/**
 * The ways back into a saved game, which only the device knows of. Pages have the text of these functions inline, so
 * each may use nothing outside itself.
 */

/**
 * Goes to the first of `unfinishedPaths()` that is in `mode`, or else to `otherwise`. The server chose the level of
 * `home`, so the offline shell chooses again if the server lacks a result from the ladder, or chose a level that the
 * device has won, as it does when the result arrives while this page is on its way.
 */
export function resumeOrDeal(storagePrefix: string, mode: string, otherwise: string, home: boolean): void {
  let path = otherwise;
  try {
    const items = Object.keys(localStorage), prefix = `${storagePrefix}game:`;
    const games = items.filter((item) => item.startsWith(`${prefix}${mode}/`))
      .map((item) => ({ path: item.slice(prefix.length), ...JSON.parse(localStorage[item]) }))
      .sort((a, b) => a.at - b.at).reverse();
    const modes = games.map((game) => game.path.split("/")[2]);
    path = games.find((game, i) => modes.indexOf(modes[i]) === i && !game.value.report)?.path ?? path;
    const unsent = items.some((item) => item.startsWith(`${storagePrefix}outbox:/level/`));
    const won: number[][] = JSON.parse(localStorage[`${storagePrefix}progress`] ?? "{}").value?.won ?? [];
    if (home && (unsent || won.some(([level]) => mode === `/level/${level}`))) path = "/offline";
  } catch {
    // Blocked or damaged storage holds no game.
  }
  location.replace(path);
}

/**
 * The server draws a board's start, since it cannot know what the device has saved. If there is a saved game, this
 * sets `data-resuming` before the first paint, and holds back the forms, which would play from that start. The island
 * clears the mark.
 */
export function awaitSavedGame(keyPrefix: string): void {
  const { dataset } = document.documentElement;
  try {
    const saved = localStorage.getItem(keyPrefix + location.pathname);
    if (saved) dataset.resuming = saved.includes('"report"') ? "result" : "game";
  } catch {
    // Blocked storage holds no game.
  }
  addEventListener("submit", (event) => dataset.resuming && event.preventDefault());
  // By now the scripts have run or failed, and without them the forms are the game.
  addEventListener("load", () => delete dataset.resuming);
}
