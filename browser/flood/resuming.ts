/** The ways back into a saved game, which only the device knows of. */
import { keys } from "../site/storage.ts";
import { gameKey, loadBoard } from "./saved.ts";

const DEAL = "/puzzle";

/** The puzzle last played, if it is unfinished, or else the path that deals one. */
function puzzlePath(): string {
  const path = keys(gameKey(DEAL)).at(-1)?.slice(gameKey("").length), saved = path && loadBoard(path);
  return saved && saved.history.cursor > 0 && !saved.report ? path : DEAL;
}

/** Makes a link that deals a puzzle, if it has `data-resumes`, lead back to one in progress. */
export function steerPuzzleEntry(): void {
  addEventListener("click", ({ target }) => {
    const entry = (target as Element).closest<HTMLAnchorElement>(`[data-resumes][href^="${DEAL}"]`);
    if (entry) entry.href = puzzlePath();
  });
}

/**
 * The server draws a board's start, since it cannot know what the device has saved. If there is a saved game, this
 * sets `data-resuming` before the first paint, and holds back the forms, which would play from that start. The island
 * clears the mark. The page has this function's text inline, so it may use nothing outside itself.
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
