/** What a finished game comes to: its delivery to the server, its stars, and the levels and grades that it wins. */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Climb, ownLevel } from "../../engine/flood/climb.ts";
import { starsFor } from "../../engine/flood/ladder.ts";
import type { Solved } from "../../engine/flood/puzzles.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { type Delivery, outbox } from "../record/outbox.ts";
import { knownClimb, noteWin } from "./climb.ts";
import type { Game } from "./game.ts";
import { isSameGame, saveReceipt } from "./saved.ts";
import { knownSolved, noteSolved, setKnownSolved } from "./solved.ts";

export class Result {
  readonly delivery: Signal<Delivery<GameReceipt> | undefined>;
  readonly climb = signal<Climb>({ won: new Map() });
  /** Whether the game just played won the last level that was left. */
  readonly toppedLadder = signal(false);
  /** On a puzzle, the wins that open grades, once they are known. */
  readonly solved: Signal<Solved | undefined>;

  readonly receipt: ReadonlySignal<GameReceipt | undefined> = computed(() =>
    this.delivery.value?.state === "sent" ? this.delivery.value.answer : undefined
  );
  /** What the game earned: by the server's word, or until then by this device's solver. */
  readonly stars: ReadonlySignal<number> = computed(() => {
    const { outcome, report, played } = this.game, target = this.target.value;
    const earns = outcome.value === "won" && !report.value?.assisted;
    return this.receipt.value?.stars ?? (earns && target ? starsFor(played.value.length, target) : 0);
  });

  /** `posted` answers a game that a form has just ended. */
  constructor(
    private readonly game: Game,
    private readonly target: ReadonlySignal<number | undefined>,
    posted?: GameReceipt,
  ) {
    this.delivery = signal(posted && { state: "sent", answer: posted });
    this.solved = signal(posted?.puzzles?.solved);
  }

  /** Follows a game that was taken up. If it is finished and has no `receipt`, it is sent again. */
  takeUp(receipt: GameReceipt | undefined): void {
    const report = this.game.report.value;
    this.toppedLadder.value = false;
    this.delivery.value = report && receipt && { state: "sent", answer: receipt };
    if (report && !receipt) this.deliver(report);
  }

  /** Follows a move, which may have ended the game or begun another. */
  afterMove(): void {
    const { link: { path, level, grade }, outcome, report } = this.game;
    this.takeUp(undefined);
    if (outcome.value !== "won") return;
    if (grade && !report.value!.assisted) this.solved.value = noteSolved(grade, path);
    if (!level) return;
    const climbing = ownLevel(knownClimb()) !== undefined;
    noteWin(level, this.stars.value);
    this.readProgress();
    this.toppedLadder.value = climbing && ownLevel(this.climb.value) === undefined;
  }

  /** Stores the server's answer to `report`, for the next visit. */
  keep(report: GameReport, receipt: GameReceipt): void {
    saveReceipt(report, receipt);
    if (receipt.puzzles) setKnownSolved(receipt.puzzles.solved);
  }

  /** Reads the levels and grades again, which other tabs and the server can change. */
  readProgress(): void {
    const { level, grade } = this.game.link;
    if (level) this.climb.value = knownClimb();
    if (grade) this.solved.value = knownSolved();
  }

  private deliver(report: GameReport): void {
    outbox().send<GameReceipt>(`${report.board}?${report.moves}`, "/api/results", report, (delivery) => {
      if (delivery.state === "sent") this.keep(report, delivery.answer);
      batch(() => {
        this.readProgress();
        if (isSameGame(this.game.report.value, report)) this.delivery.value = delivery;
      });
    });
  }
}
