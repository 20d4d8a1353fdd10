/** What this device remembers about flood boards. Only a `Session` writes it. */
import type { History } from "../../engine/flood/history.ts";
import type { Challenge } from "../../engine/flood/link.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { keys, load, save, savedAt, trim } from "../site/storage.ts";

const KEPT_GAMES = 300;
const KEPT_HELP_MARKS = 1000;

export interface SavedBoard extends Challenge {
  history: History;
  /** When the first move on this board was made. */
  startedAt?: number;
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

/** A level, a grade or free play's settings, as the path that deals such a board. Any other board stands alone. */
function modeOf(path: string): string {
  return /^\/(level|puzzle|play)\/[^/]+/.exec(path)?.[0] ?? path;
}

/** The game last played in each mode, unless it is over. Latest first. */
export function unfinishedBoards(): { path: string; moves: number; playedAt: number }[] {
  const paths = keys(gameKey("")).map((key) => key.slice(gameKey("").length));
  return [...new Map(paths.map((path) => [modeOf(path), path])).values()].flatMap((path) => {
    const saved = loadBoard(path);
    if (!saved?.history || saved.report) return [];
    return { path, moves: saved.history.cursor, playedAt: savedAt(gameKey(path)) };
  }).sort((a, b) => b.playedAt - a.playedAt);
}

/** Whether two reports, each perhaps read back from storage, are of one game. */
export function isSameGame(a: GameReport | undefined, b: GameReport | undefined): boolean {
  return a?.moves === b?.moves && a?.playedAt === b?.playedAt;
}

/** Adds the server's answer to the saved game, unless another game has taken its place. */
export function saveReceipt(report: GameReport, receipt: GameReceipt): void {
  const saved = loadBoard(report.board);
  if (saved && isSameGame(saved.report, report)) saveBoard(report.board, { ...saved, receipt });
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
