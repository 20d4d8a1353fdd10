/** One visit to a board: its parts, and what the player can do. Nothing here draws. */
import { batch, signal } from "@preact/signals";
import { type History, historyOf, withCursor, withMove } from "../../engine/flood/history.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import type { GameReceipt } from "../../engine/flood/result.ts";
import { isInTime } from "../../engine/flood/streak.ts";
import { feedback } from "../site/feedback.ts";
import { playerDay } from "../today/day.ts";
import { Adviser } from "./adviser.ts";
import { Game } from "./game.ts";
import { Lessons } from "./lessons.ts";
import { Result } from "./result.ts";
import { SolverClient } from "./solver-client.ts";
import { View } from "./view.ts";

/** A move sounds higher as the board fills, on a pentatonic scale. */
const RISING_NOTES = [0, 2, 5, 7, 9, 12, 14];

/** Creating one touches no browser API, so the server draws from the same state. */
export class Session {
  readonly game: Game;
  readonly view: View;
  readonly result: Result;
  readonly solver: SolverClient;
  readonly adviser: Adviser;
  readonly lessons: Lessons;
  readonly ready = signal(false);

  /** `posted` answers a game that a form has just ended. */
  constructor(readonly link: BoardLink, solverUrl: string, private readonly posted?: GameReceipt) {
    this.game = new Game(link);
    this.view = new View(this.game);
    this.solver = new SolverClient(solverUrl, link.board);
    this.adviser = new Adviser(this.game, this.view, this.solver);
    this.lessons = new Lessons(this.game, this.view, this.solver, this.adviser.target);
    this.result = new Result(this.game, this.adviser.target, posted);
  }

  /** Takes up what the device has saved. Call it once, in the browser. */
  resume(): void {
    const { game, result, posted } = this;
    batch(() => {
      game.resume(!!posted);
      if (!posted) result.takeUp();
      this.readDevice();
      this.ready.value = true;
    });
  }

  /** Shows the saved game in place of this tab's. */
  takeUp(): void {
    batch(() => {
      this.game.takeUp();
      this.result.takeUp();
      this.view.clearRemarks();
      this.readDevice();
    });
  }

  /** Follows what was played in another tab, unless a panel has the board. */
  catchUp(): void {
    if (this.game.isBehind() && !this.view.watching.value) this.takeUp();
    else this.readDevice();
  }

  /** Reads again what other tabs and the server can change. */
  readDevice(): void {
    this.game.readHelp();
    this.result.readProgress();
  }

  pick(color: number): void {
    const { game, view } = this;
    if (!view.playing.value) return view.overlay.value?.pick?.(color);
    this.move(withMove(game.history.value, color));
    const outcome = game.outcome.value, filled = view.position.value.size / this.link.board.cells.length;
    if (outcome) feedback(outcome === "won" ? "win" : "loss");
    else feedback("move", RISING_NOTES[Math.floor(filled * RISING_NOTES.length)]);
  }

  /** Asks first if the hint would cost a day of the streak. */
  hint(): void {
    if (this.view.playing.value && this.risksStreak()) this.view.show("hint");
    else this.adviser.hint();
  }

  /** Whether this board can still earn a day of the streak, which help would rule out. */
  risksStreak(): boolean {
    const { link: { kind, path }, game, result } = this;
    if (kind !== "daily" || game.helped.value || result.record.value?.attempt.best) return false;
    const { zone, now } = playerDay();
    return isInTime(path.slice(-10), game.saved.value?.startedAt ?? now, zone, now);
  }

  undo(): void {
    this.goTo(this.game.history.value.cursor - 1);
  }

  redo(): void {
    this.goTo(this.game.history.value.cursor + 1);
  }

  /** Goes to another step of a game in play, from which undo or redo can return. */
  goTo(step: number): void {
    const history = this.game.history.value;
    if (this.view.playing.value && step !== history.cursor && step >= 0 && step <= history.moves.length) {
      this.move(withCursor(history, step));
    }
  }

  /** Goes back to the start, or after the end begins a new game. A link's ending gives way to the player's own game. */
  restart(): void {
    if (!this.game.outcome.value) this.goTo(0);
    else if (this.game.linked.value) this.takeUp();
    else this.playFrom("");
  }

  /** Begins a new game on this board with `moves` already played. */
  playFrom(moves: string): void {
    this.move(historyOf(moves, this.game.history.value.undos + 1));
  }

  private move(history: History): void {
    batch(() => {
      // A screen reader's player keeps the table open from move to move.
      if (this.view.panel.value !== "table") this.view.show();
      // The move was meant for a position that is gone.
      if (this.game.isBehind()) return this.takeUp();
      this.view.clearRemarks();
      this.game.move(history);
      this.result.afterMove();
    });
  }
}
