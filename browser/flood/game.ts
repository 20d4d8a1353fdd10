/**
 * The game on a board, and its saving.
 *
 * - Only a move saves: a pick, undo, redo or restart. Opening a link, reloading, going Back and watching do not.
 * - Each tab plays its own game, and the latest move is the one saved. But a win that a tab has not seen is replaced
 *   only by another win.
 * - Help marks the board once it is shown, and not before.
 */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Outcome, outcomeOf, type Position } from "../../engine/flood/game.ts";
import { type History, historyOf, playedMoves, positionCache } from "../../engine/flood/history.ts";
import { type BoardLink, type Challenge, challengeOf } from "../../engine/flood/link.ts";
import type { GameReport } from "../../engine/flood/result.ts";
import { getCookie, setCookie } from "../site/storage.ts";
import { noteMove } from "./climb.ts";
import { isSameGame, loadBoard, markHelped, saveBoard, type SavedBoard, wasHelped } from "./saved.ts";

/** Why the game on the board is not the saved one: a link gave the position, or another tab has won since. */
type Detour = "link" | "overtaken";

export class Game {
  readonly positionAt: (moves: string) => Position;
  readonly history: Signal<History>;
  readonly challenge: Signal<Challenge>;
  readonly detour: Signal<Detour | undefined>;
  /** The finished game, as the server is told it. A position that a link finished has none. */
  readonly report = signal<GameReport | undefined>(undefined);
  /** The game in storage, as this tab last read or wrote it. */
  readonly saved = signal<SavedBoard | undefined>(undefined);
  /** Whether help was seen on this board, so that a win earns no stars. */
  readonly helped = signal(false);

  readonly played: ReadonlySignal<string> = computed(() => playedMoves(this.history.value));
  readonly outcome: ReadonlySignal<Outcome | null> = computed(() => this.outcomeAfter(this.played.value));

  constructor(readonly link: BoardLink) {
    this.positionAt = positionCache(link.board);
    this.history = signal(historyOf(link.moves ?? "", link.undos));
    this.challenge = signal(challengeOf(link));
    this.detour = signal(link.moves === undefined ? undefined : "link");
  }

  /** Takes up the saved game, unless the link names another position. `posted` says that a form has just ended it. */
  resume(posted: boolean): void {
    const { path, moves } = this.link;
    const saved = this.saved.value = loadBoard(path), before = saved ? playedMoves(saved.history) : "";
    this.challenge.value = challengeOf(this.link, saved);
    if (posted) {
      const history = this.history.value;
      this.begin(history, { board: path, moves: this.played.value, undos: history.undos });
      this.save();
    } else if (moves === undefined || moves === before) this.takeUp();
    else if (saved) {
      this.history.value = historyOf(moves, saved.history.undos + (moves.startsWith(before) ? 0 : 1));
    }
  }

  /** Puts the saved game in place of this tab's. */
  takeUp(): void {
    const saved = this.saved.value = loadBoard(this.link.path);
    this.begin(saved?.history ?? historyOf("", this.link.undos), saved?.report);
  }

  /** Whether another tab has saved a game that goes on from this one, or with `anyGame` a different game at all. */
  isBehind(anyGame: boolean): boolean {
    const history = loadBoard(this.link.path)?.history;
    const changed = JSON.stringify(history) !== JSON.stringify(this.saved.value?.history);
    return changed && this.detour.value !== "link" &&
      (anyGame || !!history?.moves.startsWith(this.played.value));
  }

  /** Makes a move, after which the game is `history`. */
  move(history: History): void {
    const stored = loadBoard(this.link.path);
    const unseenWin = stored?.report && !isSameGame(stored.report, this.saved.value?.report) &&
      this.outcomeAfter(stored.report.moves) === "won";
    this.readHelp();
    this.begin({ ...history, undos: Math.max(history.undos, stored?.history.undos ?? 0) });
    if (this.outcome.value) this.report.value = this.newReport();
    if (unseenWin && this.outcome.value !== "won") this.detour.value = "overtaken";
    else this.save();
  }

  /** Call it just before showing a hint, a solution, a review or someone else's game. */
  takeHelp(): void {
    markHelped(this.link.path);
    this.helped.value = true;
  }

  /** Help taken in another tab counts here too. */
  readHelp(): void {
    this.helped.value = wasHelped(this.link.path);
  }

  private outcomeAfter(moves: string): Outcome | null {
    return outcomeOf(this.link.board, this.positionAt(moves));
  }

  private begin(history: History, report?: GameReport): void {
    this.history.value = history;
    this.report.value = report;
    this.detour.value = undefined;
  }

  private newReport(): GameReport {
    return {
      board: this.link.path,
      moves: this.played.value,
      assisted: this.helped.value,
      undos: this.history.value.undos,
      playedAt: Date.now(),
      startedAt: this.saved.value?.startedAt,
    };
  }

  private save(): void {
    const { path, level } = this.link;
    this.saved.value = {
      history: this.history.value,
      ...this.challenge.value,
      startedAt: this.saved.value?.startedAt ?? Date.now(),
      report: this.report.value,
    };
    saveBoard(path, this.saved.value);
    if (level) noteMove({ level, path }, this.played.value && !this.outcome.value ? path : undefined);
    if (!getCookie("seen")) setCookie("seen", "1");
  }
}
