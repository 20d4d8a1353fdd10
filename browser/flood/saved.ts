/** The games on flood boards that this device remembers. Only a `Session` writes them. */
import { modeOf } from "../../engine/flood/climb.ts";
import type { History } from "../../engine/flood/history.ts";
import type { Challenge } from "../../engine/flood/link.ts";
import type { GameReport } from "../../engine/flood/result.ts";
import { outbox } from "../record/outbox.ts";
import { keys, load, save, trim } from "../site/storage.ts";

const KEPT_GAMES = 300;
const KEPT_HELP_MARKS = 1000;

export interface SavedBoard extends Challenge {
  history: History;
  /** When the first move on this board was made. */
  startedAt?: number;
  /** Set once the game has ended and gone to the outbox. */
  report?: GameReport;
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

/** The boards that have a saved game, latest first. */
export function savedPaths(): string[] {
  return keys(gameKey("")).map((key) => key.slice(gameKey("").length)).reverse();
}

export function isUnfinished(path: string): boolean {
  const saved = loadBoard(path);
  return !!saved?.history && !saved.report;
}

/** The games in progress: the board last played in each mode, unless its game is over. Latest first. */
export function unfinishedPaths(): string[] {
  const paths = savedPaths(), modes = paths.map(modeOf);
  return paths.filter((path, i) => modes.indexOf(modes[i]) === i && isUnfinished(path));
}

/** Whether two reports, each perhaps read back from storage, are of one game. */
export function isSameGame(a: GameReport | undefined, b: GameReport | undefined): boolean {
  return a?.moves === b?.moves && a?.playedAt === b?.playedAt;
}

/**
 * The mark is apart from the game, so that it holds in every tab. The server is told too, for the sake of the forms
 * and of paired devices.
 */
export function markHelped(path: string): void {
  save(`helped:${path}`, true);
  outbox().send(`${path}?help`, "/api/help", { board: path }, () => {});
}

export function wasHelped(path: string): boolean {
  return load(`helped:${path}`) === true;
}

export function forgetOldBoards(): void {
  trim("game:", KEPT_GAMES);
  trim("helped:", KEPT_HELP_MARKS);
}
