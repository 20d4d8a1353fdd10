/** The games that wait on this device, of every kind. The list is read from the saved games, and is kept nowhere. */
import { InputError } from "../../engine/errors.ts";
import { gameKey, loadBoard, unfinishedPaths } from "../flood/saved.ts";
import { keys, load, savedAt } from "./storage.ts";
import { boardName } from "../../words/board-name.ts";

/**
 * Where a game stands. A game that is under way is saved with one, as the `bookmark` of the same value, so that a page
 * can list it without loading its rules. `path` is the link that takes the game up.
 */
export type Bookmark =
  | { game: "azool"; path: string; round: number }
  | { game: "duel"; path: string; packed: string; seat: number; scores: readonly number[] };

export type GameInProgress =
  & (Bookmark | { game: "flood"; path: string; title: string; moves: number })
  & { playedAt: number };

function floodGames(): GameInProgress[] {
  return unfinishedPaths().flatMap((path) => {
    try {
      const title = boardName(path), moves = loadBoard(path)!.history.cursor;
      return { game: "flood", path, title, moves, playedAt: savedAt(gameKey(path)) };
    } catch (error) {
      // A damaged key must not hide the other games.
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

function bookmarked(game: Bookmark["game"]): GameInProgress[] {
  return keys(`${game}:`).flatMap((key) => {
    const bookmark = load<{ bookmark?: Bookmark }>(key)?.bookmark;
    return bookmark ? { ...bookmark, playedAt: savedAt(key) } : [];
  });
}

/** Latest first. */
export function gamesInProgress(): GameInProgress[] {
  return [...floodGames(), ...bookmarked("azool"), ...bookmarked("duel")]
    .sort((a, b) => b.playedAt - a.playedAt);
}
