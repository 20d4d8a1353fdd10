/** The menu's Puzzles entry leads back to a puzzle in progress, which only the device knows of. */
import { keys } from "../site/storage.ts";
import { gameKey, loadBoard } from "./saved.ts";

const DEAL = "/puzzle";

/** The puzzle last played, if it is unfinished, or else the path that deals one. */
function puzzlePath(): string {
  const path = keys(gameKey(DEAL)).at(-1)?.slice(gameKey("").length), saved = path && loadBoard(path);
  return saved && saved.history.cursor > 0 && !saved.report ? path : DEAL;
}

export function steerPuzzleEntry(): void {
  const entry = document.querySelector<HTMLAnchorElement>(`.site-nav a[href="${DEAL}"]`);
  entry?.addEventListener("click", () => entry.href = puzzlePath());
}
