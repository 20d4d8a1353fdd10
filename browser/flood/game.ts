/**
 * The game on a board, and its saving.
 *
 * - Only a move saves: a pick, undo, redo or restart. Opening a link, reloading, going Back and watching do not.
 * - A board has one game, in however many tabs. A tab that is behind catches up before it may move.
 * - Help marks the board once it is shown. A link's position is help once the player moves on from it.
 */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { AttemptView } from "../../engine/flood/attempt.ts";
import { type Outcome, outcomeOf, type Position } from "../../engine/flood/game.ts";
import { type History, historyOf, playedMoves, positionCache } from "../../engine/flood/history.ts";
import { type BoardLink, type Challenge, challengeOf, isGiven } from "../../engine/flood/link.ts";
import type { GameReport } from "../../engine/flood/result.ts";
import { setCookie } from "../site/storage.ts";
import { loadBoard, markHelped, saveBoard, type SavedBoard, wasHelped } from "./saved.ts";

export class Game {
  readonly positionAt: (moves: string) => Position;
  readonly history: Signal<History>;
  readonly challenge: Signal<Challenge>;
  /** Whether the board shows a link's position, in place of the saved game. */
  readonly linked: Signal<boolean>;
  /** The finished game, as the server is told it. A position that a link finished has none. */
  readonly report = signal<GameReport | undefined>(undefined);
  /** The game in storage, as this tab last read or wrote it. */
  readonly saved = signal<SavedBoard | undefined>(undefined);
  /** Whether help was seen on this board, so that a win earns no stars. */
  readonly helped = signal(false);

  readonly played: ReadonlySignal<string> = computed(() => playedMoves(this.history.value));
  readonly outcome: ReadonlySignal<Outcome | null> = computed(() =>
    outcomeOf(this.link.board, this.positionAt(this.played.value))
  );
  /** Whether the board shows a position that the player did not reach themselves. */
  readonly given: ReadonlySignal<boolean> = computed(() =>
    this.linked.value && isGiven(this.link) && !this.saved.value?.history.moves.startsWith(this.link.moves!)
  );

  constructor(readonly link: BoardLink) {
    this.positionAt = positionCache(link.board);
    this.history = signal(historyOf(link.moves ?? "", link.undos));
    this.challenge = signal(challengeOf(link));
    this.linked = signal(link.moves !== undefined);
  }

  /** Takes up the saved game, unless the link names another position. `posted` says that a form has just ended it. */
  resume(posted: boolean): void {
    const { path, moves } = this.link;
    const saved = this.saved.value = loadBoard(path), before = saved ? playedMoves(saved.history) : "";
    this.challenge.value = challengeOf(this.link, saved);
    if (!posted && (moves === undefined || moves === before)) return this.takeUp();
    const goesOn = moves!.startsWith(before);
    if (saved) this.history.value = historyOf(moves!, saved.history.undos + (goesOn ? 0 : 1));
    // A form's move, made before the scripts had come, is a move like any other.
    if (posted || this.link.own && goesOn && !this.outcome.value) this.move(this.history.value);
  }

  /** Puts the saved game in place of this tab's. */
  takeUp(): void {
    const saved = this.saved.value = loadBoard(this.link.path);
    this.begin(saved?.history ?? historyOf("", this.link.undos), saved?.report);
  }

  /** Shows the record's first win, or its lack of one, unless the board has a game or the link names a position. */
  showWin(win: AttemptView["win"]): void {
    if (this.saved.value || this.link.moves !== undefined) return;
    if (win) {
      this.begin(historyOf(win.replay), { board: this.link.path, moves: win.replay, assisted: win.assisted });
    } else if (this.report.value) this.takeUp();
  }

  /** Whether another tab has moved since this one last looked. A link's position follows no game. */
  isBehind(): boolean {
    const history = loadBoard(this.link.path)?.history;
    return !this.linked.value && JSON.stringify(history) !== JSON.stringify(this.saved.value?.history);
  }

  /** Makes a move, after which the game is `history`. */
  move(history: History): void {
    const { path } = this.link, stored = loadBoard(path);
    if (this.given.value) this.takeHelp();
    this.readHelp();
    this.begin({ ...history, undos: Math.max(history.undos, stored?.history.undos ?? 0) });
    if (this.outcome.value) {
      this.report.value = {
        board: path,
        moves: this.played.value,
        assisted: this.helped.value,
        undos: this.history.value.undos,
        playedAt: Date.now(),
        startedAt: stored?.startedAt,
      };
    }
    this.save();
  }

  /** Call it just before showing a hint, a solution, a review or someone else's game. */
  takeHelp(): void {
    if (!this.helped.value) markHelped(this.link.path);
    this.helped.value = true;
  }

  /** Help taken in another tab counts here too. */
  readHelp(): void {
    this.helped.value ||= wasHelped(this.link.path);
  }

  /** For a finished game in which the record knew of help, seen on another device. */
  markAssisted(): void {
    this.report.value = { ...this.report.value!, assisted: true };
    if (!this.isBehind()) this.save();
  }

  private begin(history: History, report?: GameReport): void {
    this.history.value = history;
    this.report.value = report;
    this.linked.value = false;
  }

  private save(): void {
    this.saved.value = {
      history: this.history.value,
      ...this.challenge.value,
      startedAt: this.saved.value?.startedAt ?? Date.now(),
      report: this.report.value,
    };
    saveBoard(this.link.path, this.saved.value);
    // The server's list of games by form would lead back to an older position.
    setCookie("forms", "");
  }
}
