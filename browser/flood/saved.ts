/** What this device remembers about flood boards. */
import type { History } from "../../engine/flood/history.ts";
import { LAST_LEVEL } from "../../engine/flood/ladder.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { load, save, trim } from "../storage.ts";

const KEPT_GAMES = 300;
const KEPT_HELP_MARKS = 1000;

export interface SavedBoard {
  history: History;
  beat?: number;
  /** Set once the game has ended and gone to the outbox. */
  report?: GameReport;
  receipt?: GameReceipt;
}

export function gameKey(path: string): string {
  return `game:${path}`;
}

export function loadBoard(path: string): SavedBoard | undefined {
  return load(gameKey(path));
}

export function saveBoard(path: string, game: SavedBoard): void {
  save(gameKey(path), game);
}

/** The mark is apart from the game, so that help taken in one tab counts for a game going on in another. */
export function markHelped(path: string): void {
  save(`helped:${path}`, true);
}

export function wasHelped(path: string): boolean {
  return load(`helped:${path}`) === true;
}

export function forgetOldBoards(): void {
  trim("game:", KEPT_GAMES);
  trim("helped:", KEPT_HELP_MARKS);
}

/** The player's level as last heard from the server, advanced by any wins since. */
export function knownLevel(): number | undefined {
  return load("level");
}

export function setKnownLevel(level: number): void {
  save("level", level);
}

/** Keeps the climb going while the server cannot be asked. */
export function noteLevelWon(level: number): void {
  if ((knownLevel() ?? level) === level) setKnownLevel(Math.min(level + 1, LAST_LEVEL));
}
