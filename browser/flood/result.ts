/** What a game comes to: its delivery to the server, its stars, and what the record says of the board. */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Climb, ownLevel } from "../../engine/flood/climb.ts";
import { starsFor } from "../../engine/flood/ladder.ts";
import type { Solved } from "../../engine/flood/puzzles.ts";
import type { BoardRecord, GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { type Delivery, outbox, waitingLetters } from "../record/outbox.ts";
import { answerTo } from "../site/request.ts";
import type { Game } from "./game.ts";
import { knownClimb, knownSolved, noteWin, refreshProgress } from "./progress.ts";
import { isSameGame } from "./saved.ts";

export class Result {
  /** What became of the game's report, if this page has sent it. */
  readonly delivery: Signal<Delivery<GameReceipt> | undefined>;
  /** Whether a report that has to wait will outlast the page, which it won't where storage is blocked or full. */
  readonly kept = signal(true);
  /** The server's latest word on this board. It lasts only as long as the page, so it cannot go stale in storage. */
  readonly record: Signal<BoardRecord | undefined>;
  readonly climb = signal<Climb>({ won: new Map(), games: [] });
  /** On a puzzle, the wins that open grades, once they are known. */
  readonly solved: Signal<Solved | undefined>;
  /** Whether the game ended by a move on this page, and not before it opened. */
  readonly justEnded = signal(false);
  /** Whether that move won the last level that was left. */
  readonly toppedLadder = signal(false);

  readonly receipt: ReadonlySignal<GameReceipt | undefined> = computed(() =>
    this.delivery.value?.state === "sent" ? this.delivery.value.answer : undefined
  );
  /** By the server's word, or until then by this device's solver. */
  readonly target: ReadonlySignal<number | undefined> = computed(() =>
    this.receipt.value?.target ?? this.record.value?.attempt.first?.target ?? this.solverTarget.value
  );
  readonly assisted: ReadonlySignal<boolean> = computed(() =>
    !!(this.game.report.value?.assisted || this.receipt.value?.assisted)
  );
  /** What this game earned. */
  readonly stars: ReadonlySignal<number> = computed(() => {
    const { outcome, played } = this.game, target = this.target.value;
    return outcome.value === "won" && !this.assisted.value && target
      ? starsFor(played.value.length, target)
      : 0;
  });

  /** `posted` answers a game that a form has just ended. */
  constructor(
    private readonly game: Game,
    private readonly solverTarget: ReadonlySignal<number | undefined>,
    posted?: GameReceipt,
  ) {
    this.delivery = signal(posted && { state: "sent", answer: posted });
    this.record = signal<BoardRecord | undefined>(posted);
    this.solved = signal(posted?.puzzles?.solved);
  }

  /** Follows a game that was taken up. If its report still waits, this page hears what becomes of it. */
  takeUp(): void {
    const report = this.game.report.value;
    this.justEnded.value = this.toppedLadder.value = false;
    this.delivery.value = undefined;
    if (report && waitingLetters().some(({ body }) => JSON.stringify(body) === JSON.stringify(report))) {
      this.deliver(report);
    }
  }

  /** Follows a move, which may have ended the game or begun another. */
  afterMove(): void {
    const { link, outcome, report } = this.game;
    this.justEnded.value = !!report.value;
    this.toppedLadder.value = false;
    this.delivery.value = undefined;
    if (!report.value) return;
    this.deliver(report.value);
    if (outcome.value !== "won") return;
    const climbing = ownLevel(knownClimb());
    // Any win without help has a star, whether or not the target is known yet.
    noteWin(link, this.stars.value || Number(!this.assisted.value));
    this.readProgress();
    this.toppedLadder.value = !!link.level && !!climbing && !ownLevel(this.climb.value);
  }

  /** Asks what the record says of the board, which may have been played on another device. */
  async askRecord(): Promise<void> {
    const { game } = this, before = this.record.value, report = game.report.value;
    // Another page may have delivered this game, and then only that page heard how it was counted.
    const query = report && !report.assisted ? `?moves=${report.moves}` : "";
    const record = await answerTo<BoardRecord>(`/api/attempts${game.link.path}${query}`);
    // A receipt that came meanwhile is newer.
    if (!record || this.record.value !== before) return;
    batch(() => {
      this.hear(record);
      if (record.assisted && game.report.value === report) game.markAssisted();
    });
  }

  /** Reads the levels and grades again, which other tabs and the server can change. */
  readProgress(): void {
    const { level, grade } = this.game.link;
    if (level) this.climb.value = knownClimb();
    if (grade) this.solved.value = knownSolved();
  }

  private hear(record: BoardRecord): void {
    const { game } = this, { win, helped } = record.attempt;
    this.record.value = record;
    game.showWin(win);
    if (helped) game.helped.value = true;
  }

  private deliver(report: GameReport): void {
    const listener = (delivery: Delivery<GameReceipt>): void =>
      batch(() => {
        const answer = delivery.state === "sent" && delivery.answer;
        if (answer) {
          this.hear(answer);
          // By then the outbox has let go of the letter.
          queueMicrotask(() => refreshProgress().then(() => this.readProgress()));
        }
        if (!isSameGame(this.game.report.value, report)) return;
        this.delivery.value = delivery;
        if (answer && answer.assisted && !report.assisted) this.game.markAssisted();
      });
    this.kept.value = outbox().send(`${report.board}?${report.moves}`, "/api/results", report, listener);
  }
}
