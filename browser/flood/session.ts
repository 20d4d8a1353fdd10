/** One visit to a board: its state as signals, and what the player can do to it. Nothing here draws. */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Outcome, outcomeOf, type Position } from "../../engine/flood/game.ts";
import {
  type History,
  historyOf,
  playedMoves,
  positionCache,
  withCursor,
  withMove,
} from "../../engine/flood/history.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { type Delivery, send } from "../outbox.ts";
import { getCookie, setCookie } from "../storage.ts";
import { loadBoard, noteLevelWon, saveBoard, setKnownLevel, wasHelped } from "./saved.ts";

/** Creating one touches no browser API, so the server draws from the same state. */
export class Session {
  readonly link: BoardLink;
  readonly positionAt: (moves: string) => Position;
  readonly history: Signal<History>;
  /** The moves on show while a replay, the solution or the review has the board. */
  readonly watched: Signal<string | undefined>;
  /** The moves on show, one frame late. What follows this is left out of the work before a move appears. */
  readonly settled: Signal<string>;
  readonly par: Signal<number | null>;
  readonly beat: Signal<number | undefined>;
  readonly delivery: Signal<Delivery<GameReceipt> | undefined>;
  /** What was sent for the finished game. A position that a link finished has none. */
  readonly report = signal<GameReport | undefined>(undefined);
  readonly ready = signal(false);
  readonly target = signal<number | undefined>(undefined);
  readonly hint = signal<number | undefined>(undefined);
  /** The color under the mouse or the keyboard's focus. */
  readonly preview = signal<number | undefined>(undefined);
  /** Words for the status line in place of the last move's, until the next. */
  readonly note = signal("");

  readonly played: ReadonlySignal<string> = computed(() => playedMoves(this.history.value));
  readonly shown: ReadonlySignal<string> = computed(() => this.watched.value ?? this.played.value);
  readonly moveCount: ReadonlySignal<number> = computed(() => this.shown.value.length);
  readonly position: ReadonlySignal<Position> = computed(() => this.positionAt(this.shown.value));
  readonly outcome: ReadonlySignal<Outcome | null> = computed(() =>
    outcomeOf(this.link.board, this.positionAt(this.played.value))
  );
  readonly playing: ReadonlySignal<boolean> = computed(() =>
    !this.outcome.value && this.watched.value === undefined
  );
  readonly receipt: ReadonlySignal<GameReceipt | undefined> = computed(() =>
    this.delivery.value?.state === "sent" ? this.delivery.value.answer : undefined
  );

  constructor(link: BoardLink, receipt?: GameReceipt) {
    this.link = link;
    this.positionAt = positionCache(link.board);
    this.history = signal(historyOf(link.moves ?? "", link.undos));
    this.watched = signal(link.replay && "");
    this.settled = signal(this.watched.peek() ?? link.moves ?? "");
    this.par = signal(link.board.par);
    this.beat = signal(link.beat);
    this.delivery = signal(receipt && { state: "sent", answer: receipt });
  }

  /** Takes up the saved game, unless the link names another position. Call it once, in the browser. */
  resume(): void {
    const { path, moves } = this.link;
    const saved = loadBoard(path);
    const before = saved ? playedMoves(saved.history) : "";
    batch(() => {
      this.beat.value ??= saved?.beat;
      if (saved && (moves ?? before) === before) {
        this.history.value = saved.history;
        this.report.value = saved.report;
        if (saved.receipt) this.delivery.value = { state: "sent", answer: saved.receipt };
        else if (saved.report) this.deliver(saved.report);
      } else if (saved) {
        this.history.value = historyOf(moves!, saved.history.undos + (moves!.startsWith(before) ? 0 : 1));
      }
      this.settled.value = this.shown.value;
      this.ready.value = true;
    });
    this.shown.subscribe(() =>
      requestAnimationFrame(() => setTimeout(() => this.settled.value = this.shown.value))
    );
    if (moves !== undefined || this.link.beat) this.save();
  }

  pick(color: number): void {
    if (this.playing.value) this.change(withMove(this.history.value, color));
  }

  undo(): void {
    this.step(-1);
  }

  redo(): void {
    this.step(1);
  }

  /** Goes back to the start of a game in play, where redo can return, or begins a new game after the end. */
  restart(): void {
    if (this.outcome.value) this.playFrom("");
    else this.step(-this.history.value.cursor);
  }

  /** Begins a new game on this board with `moves` already played. */
  playFrom(moves: string): void {
    this.change(historyOf(moves, this.history.value.undos + 1));
  }

  /** Stops `/` from coming back to this board. */
  leave(): void {
    if (getCookie("current") === this.link.path) setCookie("current", "");
  }

  private step(by: number): void {
    const history = this.history.value, cursor = history.cursor + by;
    if (this.playing.value && cursor >= 0 && cursor <= history.moves.length) {
      this.change(withCursor(history, cursor));
    }
  }

  private change(history: History): void {
    batch(() => {
      this.history.value = history;
      this.hint.value =
        this.watched.value =
        this.report.value =
        this.delivery.value =
          undefined;
      this.note.value = "";
      if (this.outcome.value) this.finish();
    });
    // Storage and cookies are slow to reach, and can wait until the move is on the screen.
    setTimeout(() => (this.save(), this.setCookies()));
  }

  private setCookies(): void {
    const { path, level } = this.link;
    if (level && !this.outcome.value && getCookie("current") !== path) setCookie("current", path);
    if (!getCookie("seen")) setCookie("seen", "1");
  }

  private finish(): void {
    const { path, level } = this.link;
    this.leave();
    if (level && this.outcome.value === "won") noteLevelWon(level);
    this.deliver(
      this.report.value = {
        board: path,
        moves: this.played.value,
        assisted: wasHelped(path),
        undos: this.history.value.undos,
        playedAt: Date.now(),
      },
    );
  }

  private deliver(report: GameReport): void {
    send<GameReceipt>(`${report.board}?${report.moves}`, "/api/results", report, (delivery) => {
      if (delivery.state === "sent") setKnownLevel(delivery.answer.level);
      if (this.report.value !== report) return;
      this.delivery.value = delivery;
      if (delivery.state === "sent") this.save();
    });
  }

  private save(): void {
    saveBoard(this.link.path, {
      history: this.history.value,
      beat: this.beat.value,
      report: this.report.value,
      receipt: this.receipt.value,
    });
  }
}
