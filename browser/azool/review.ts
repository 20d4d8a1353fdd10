/** A game's review as it comes in from the worker, one position at a time. Nothing here draws. */
import { type Signal, signal } from "@preact/signals";
import type { Transcript } from "../../engine/azool/transcript.ts";
import type { Analysis } from "../../engine/azool/review/analysis.ts";
import { type Turn, turnsOf } from "../../engine/azool/game.ts";
import { BotsClient } from "./bots-client.ts";

export class ReviewRun {
  readonly turns: readonly Turn[];
  /** By turn. */
  readonly analyses: Signal<readonly (Analysis | undefined)[]>;
  readonly status = signal<"working" | "stopped" | "failed" | "done">("working");
  /** The turn on show, which is studied before the others. */
  wanted = 0;

  /** Each start has a worker of its own, so an answer to a stopped run can be told by its sender. */
  private bots?: BotsClient;

  constructor(transcript: Transcript, private readonly workerUrl: string) {
    this.turns = turnsOf(transcript);
    this.analyses = signal(this.turns.map(() => undefined));
  }

  /** Studies the turns that are left. */
  async start(): Promise<void> {
    if (this.bots) return;
    const bots = this.bots = new BotsClient(this.workerUrl);
    this.status.value = "working";
    for (let turn; (turn = this.nextTurn()) >= 0;) {
      const analysis = await bots.analyze(this.turns[turn]).catch(() => undefined);
      if (this.bots !== bots) return;
      if (!analysis) return this.end("failed");
      this.analyses.value = this.analyses.value.with(turn, analysis);
    }
    this.end("done");
  }

  /** Ends the search at once. What has come in stays. */
  stop(): void {
    if (this.bots) this.end("stopped");
  }

  private nextTurn(): number {
    const analyses = this.analyses.value;
    return this.wanted < analyses.length && !analyses[this.wanted]
      ? this.wanted
      : analyses.indexOf(undefined);
  }

  private end(status: "stopped" | "failed" | "done"): void {
    this.bots?.stop();
    this.bots = undefined;
    this.status.value = status;
  }
}
