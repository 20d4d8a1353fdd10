/**
 * One visit to a board. It owns the saved game, the ladder's cookies in the browser and the page's address, by these
 * rules:
 *
 * - Only a move saves: a pick, undo, redo or restart. Opening a link, reloading, going Back and watching do not.
 * - A link's position, replay or challenge stays in the address until the player moves or closes it.
 * - Each tab plays its own game, and the latest move is the one saved. But a win that a tab has not seen is replaced
 *   only by another win.
 * - Help marks the board once it is shown, and not before.
 *
 * Nothing here draws.
 */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Climb, ownLevel } from "../../engine/flood/climb.ts";
import { type Outcome, outcomeOf, type Position } from "../../engine/flood/game.ts";
import {
  type History,
  historyOf,
  playedMoves,
  positionCache,
  withCursor,
  withMove,
} from "../../engine/flood/history.ts";
import { starsFor } from "../../engine/flood/ladder.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import type { Solved } from "../../engine/flood/puzzles.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { feedback } from "../site/feedback.ts";
import { type Delivery, outbox } from "../record/outbox.ts";
import { getCookie, setCookie } from "../site/storage.ts";
import { knownClimb, noteMove, noteWin } from "./climb.ts";
import {
  isSameGame,
  loadBoard,
  markHelped,
  saveBoard,
  type SavedBoard,
  saveReceipt,
  wasHelped,
} from "./saved.ts";
import { knownSolved, noteSolved, setKnownSolved } from "./solved.ts";

/** A move sounds higher as the board fills, on a pentatonic scale. */
const RISING_NOTES = [0, 2, 5, 7, 9, 12, 14];

export type PanelName = "more" | "share" | "table" | "solution" | "review" | "replay";

/** Why the game on the board is not the saved one: a link gave the position, or another tab has won since. */
export type Detour = "link" | "overtaken";

/** What the review lays over the board, and what picking a color means meanwhile. */
interface Overlay {
  layer: object;
  pick?(color: number): void;
}

/** Creating one touches no browser API, so the server draws from the same state. */
export class Session {
  readonly link: BoardLink;
  readonly positionAt: (moves: string) => Position;
  readonly history: Signal<History>;
  readonly beat: Signal<number | undefined>;
  readonly delivery: Signal<Delivery<GameReceipt> | undefined>;
  /** What was sent for the finished game. A position that a link finished has none. */
  readonly report = signal<GameReport | undefined>(undefined);
  readonly detour: Signal<Detour | undefined>;
  /** The game in storage, as this tab last read or wrote it. */
  readonly saved = signal<SavedBoard | undefined>(undefined);
  /** Whether help was seen on this board, so that a win earns no stars. */
  readonly helped = signal(false);
  readonly climb = signal<Climb>({ won: new Map() });
  /** Whether the game just played won the last level that was left. */
  readonly toppedLadder = signal(false);
  /** On a puzzle, the wins that open grades, once they are known. */
  readonly solved: Signal<Solved | undefined>;
  readonly ready = signal(false);

  readonly panel: Signal<PanelName | undefined>;
  /** The link's game, while the replay or the review has it. */
  readonly replay: Signal<string | undefined>;
  /** The moves on show while a replay, the solution or the review has the board. */
  readonly watched: Signal<string | undefined>;
  readonly overlay = signal<Overlay | undefined>(undefined);
  readonly target = signal<number | undefined>(undefined);
  /** The color that the page points at, and whether as a hint or as a first visit's lesson. */
  readonly pointer = signal<{ color: number; hint: boolean } | undefined>(undefined);
  /** The color under the mouse or the keyboard's focus. */
  readonly preview = signal<number | undefined>(undefined);
  /** Words for the status line in place of the last move's, until the board changes. */
  readonly note = signal("");

  readonly played: ReadonlySignal<string> = computed(() => playedMoves(this.history.value));
  readonly shown: ReadonlySignal<string> = computed(() => this.watched.value ?? this.played.value);
  readonly moveCount: ReadonlySignal<number> = computed(() => this.shown.value.length);
  readonly position: ReadonlySignal<Position> = computed(() => this.positionAt(this.shown.value));
  readonly outcome: ReadonlySignal<Outcome | null> = computed(() => this.outcomeAfter(this.played.value));
  readonly playing: ReadonlySignal<boolean> = computed(() =>
    !this.outcome.value && this.watched.value === undefined
  );
  readonly receipt: ReadonlySignal<GameReceipt | undefined> = computed(() =>
    this.delivery.value?.state === "sent" ? this.delivery.value.answer : undefined
  );
  /** What the finished game earned: by the server's word, or until then by this device's solver. */
  readonly stars: ReadonlySignal<number> = computed(() => {
    const target = this.target.value, earns = this.outcome.value === "won" && !this.report.value?.assisted;
    return this.receipt.value?.stars ?? (earns && target ? starsFor(this.played.value.length, target) : 0);
  });

  /** What the address bar should say, so that a reload shows the same. */
  readonly address: ReadonlySignal<string> = computed(() => {
    const { path, moves, undos, beat, invitation } = this.link, replay = this.replay.value;
    if (invitation && !this.saved.value) return invitation;
    const query = [
      this.detour.value === "link" && `moves=${moves}${undos ? "&undos=1" : ""}`,
      replay && `replay=${replay}${this.panel.value === "review" ? "&review=1" : ""}`,
      beat && beat !== this.saved.value?.beat && `beat=${beat}`,
    ].filter(Boolean).join("&");
    return query ? `${path}?${query}` : path;
  });

  /** `receipt` answers a game that a form has just posted. */
  constructor(link: BoardLink, receipt?: GameReceipt) {
    this.link = link;
    this.positionAt = positionCache(link.board);
    this.history = signal(historyOf(link.moves ?? "", link.undos));
    this.beat = signal(link.beat);
    this.delivery = signal(receipt && { state: "sent", answer: receipt });
    this.solved = signal(receipt?.puzzles?.solved);
    this.detour = signal(link.moves === undefined ? undefined : "link");
    this.replay = signal(link.replay);
    this.watched = signal(link.replay && "");
    this.panel = signal(link.replay ? (link.review ? "review" : "replay") : undefined);
  }

  /** Takes up the saved game, unless the link names another position. Call it once, in the browser. */
  resume(): void {
    const { path, moves } = this.link;
    const saved = loadBoard(path), before = saved ? playedMoves(saved.history) : "";
    if (this.receipt.value?.puzzles) setKnownSolved(this.receipt.value.puzzles.solved);
    batch(() => {
      this.readDevice();
      this.saved.value = saved;
      this.beat.value ??= saved?.beat;
      if (this.receipt.value) this.adoptPosted();
      else if (moves === undefined || moves === before) this.takeUp();
      else if (saved) {
        this.history.value = historyOf(moves, saved.history.undos + (moves.startsWith(before) ? 0 : 1));
      }
      this.ready.value = true;
    });
  }

  /** Shows the saved game in place of this tab's. */
  takeUp(): void {
    const saved = loadBoard(this.link.path);
    batch(() => {
      this.readDevice();
      this.begin(saved?.history ?? historyOf("", this.link.undos));
      this.saved.value = saved;
      this.report.value = saved?.report;
      if (saved?.receipt) this.delivery.value = { state: "sent", answer: saved.receipt };
      else if (saved?.report) this.deliver(saved.report);
    });
  }

  /**
   * Follows what was played elsewhere while this page was out of sight, if that went on from this tab's game. With
   * `always` it follows any game, as a reload would.
   */
  catchUp(always = false): void {
    const saved = loadBoard(this.link.path);
    const changed = JSON.stringify(saved?.history) !== JSON.stringify(this.saved.value?.history);
    const follows = always || saved?.history.moves.startsWith(this.played.value);
    if (changed && follows && this.detour.value !== "link" && this.watched.value === undefined) this.takeUp();
    else this.readDevice();
  }

  pick(color: number): void {
    if (!this.playing.value) return this.overlay.value?.pick?.(color);
    this.move(withMove(this.history.value, color));
    const outcome = this.outcome.value, filled = this.position.value.size / this.link.board.cells.length;
    if (outcome) feedback(outcome === "won" ? "win" : "loss");
    else feedback("move", RISING_NOTES[Math.floor(filled * RISING_NOTES.length)]);
  }

  undo(): void {
    this.goTo(this.history.value.cursor - 1);
  }

  redo(): void {
    this.goTo(this.history.value.cursor + 1);
  }

  /** Goes to another step of a game in play, from which undo or redo can return. */
  goTo(step: number): void {
    const history = this.history.value;
    if (this.playing.value && step !== history.cursor && step >= 0 && step <= history.moves.length) {
      this.move(withCursor(history, step));
    }
  }

  /** Goes back to the start, or after the end begins a new game. A link's ending gives way to the player's own game. */
  restart(): void {
    if (!this.outcome.value) this.goTo(0);
    else if (this.detour.value === "link") this.takeUp();
    else this.playFrom("");
  }

  /** Begins a new game on this board with `moves` already played. */
  playFrom(moves: string): void {
    this.move(historyOf(moves, this.history.value.undos + 1));
  }

  /** Call it just before showing a hint, a solution, a review or someone else's game. */
  takeHelp(): void {
    markHelped(this.link.path);
    this.helped.value = true;
  }

  /** Opens a panel in place of any other, or without a name closes it and gives the board back to the game. */
  show(panel?: PanelName): void {
    batch(() => {
      this.panel.value = panel;
      this.watched.value = panel === "review" ? "" : undefined;
      if (panel !== "review") this.replay.value = undefined;
      this.note.value = "";
    });
  }

  /** Reads again what other tabs and the server can change. */
  readDevice(): void {
    this.helped.value = wasHelped(this.link.path);
    if (this.link.level) this.climb.value = knownClimb();
    if (this.link.grade) this.solved.value = knownSolved();
  }

  private outcomeAfter(moves: string): Outcome | null {
    return outcomeOf(this.link.board, this.positionAt(moves));
  }

  /** Puts a game on the board, and drops what was said of the one before. */
  private begin(history: History): void {
    this.history.value = history;
    this.detour.value = undefined;
    this.report.value = undefined;
    this.delivery.value = undefined;
    this.toppedLadder.value = false;
    this.pointer.value = undefined;
    this.note.value = "";
  }

  private move(history: History): void {
    const stored = loadBoard(this.link.path);
    const unseenWin = stored?.report && !isSameGame(stored.report, this.saved.value?.report) &&
      this.outcomeAfter(stored.report.moves) === "won";
    batch(() => {
      // A screen reader's player keeps the table open from move to move.
      if (this.panel.value !== "table") this.show();
      this.begin({ ...history, undos: Math.max(history.undos, stored?.history.undos ?? 0) });
      this.helped.value = wasHelped(this.link.path);
      if (this.outcome.value) this.finish();
      if (unseenWin && this.outcome.value !== "won") this.detour.value = "overtaken";
      else this.save();
    });
  }

  /** The last move was a form's, made before the scripts had loaded, so the server has the game already. */
  private adoptPosted(): void {
    this.detour.value = undefined;
    this.report.value = { board: this.link.path, moves: this.played.value, undos: this.history.value.undos };
    this.save();
  }

  private finish(): void {
    const { path, level, grade } = this.link;
    const report: GameReport = {
      board: path,
      moves: this.played.value,
      assisted: this.helped.value,
      undos: this.history.value.undos,
      playedAt: Date.now(),
      startedAt: this.saved.value?.startedAt,
    };
    this.report.value = report;
    this.deliver(report);
    if (this.outcome.value !== "won") return;
    if (grade && !report.assisted) this.solved.value = noteSolved(grade, path);
    if (!level) return;
    const climbing = ownLevel(knownClimb()) !== undefined;
    noteWin(level, this.stars.value);
    this.readDevice();
    this.toppedLadder.value = climbing && ownLevel(this.climb.value) === undefined;
  }

  private deliver(report: GameReport): void {
    outbox().send<GameReceipt>(`${report.board}?${report.moves}`, "/api/results", report, (delivery) => {
      if (delivery.state === "sent") {
        saveReceipt(report, delivery.answer);
        if (delivery.answer.puzzles) setKnownSolved(delivery.answer.puzzles.solved);
      }
      batch(() => {
        this.readDevice();
        if (isSameGame(this.report.value, report)) this.delivery.value = delivery;
      });
    });
  }

  private save(): void {
    const { path, level } = this.link;
    const saved: SavedBoard = {
      history: this.history.value,
      beat: this.beat.value,
      startedAt: this.saved.value?.startedAt ?? Date.now(),
      report: this.report.value,
      receipt: this.receipt.value,
    };
    saveBoard(path, saved);
    this.saved.value = saved;
    if (level) noteMove({ level, path }, this.played.value && !this.outcome.value ? path : undefined);
    if (!getCookie("seen")) setCookie("seen", "1");
  }
}
