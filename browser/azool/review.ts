/** A game's review as it comes in from the worker, one position at a time. Nothing here draws. */
import { type Signal, signal } from "@preact/signals";
import {
  type Findings,
  nextStudy,
  noFindings,
  QUICK_NODES,
  withFinding,
} from "../../engine/azool/review/agenda.ts";
import type { Turn } from "../../engine/azool/game.ts";
import { BotsClient } from "./bots-client.ts";

export class ReviewRun {
  readonly findings: Signal<Findings>;
  readonly status = signal<"working" | "stopped" | "failed" | "done">("working");
  /** The turn on show, which is studied before the others. */
  wanted?: number;

  /** Each start has a worker of its own, so an answer to a stopped run can be told by its sender. */
  private bots?: BotsClient;

  /** `own` has the steps of the player whose costliest moves are looked for first. */
  constructor(
    readonly turns: readonly Turn[],
    readonly own: readonly number[],
    private readonly workerUrl: string,
  ) {
    this.findings = signal(noFindings(turns.length));
  }

  /** Studies the turns that are left. */
  async start(): Promise<void> {
    if (this.bots) return;
    const bots = this.bots = new BotsClient(this.workerUrl);
    this.status.value = "working";
    for (let next; (next = nextStudy(this.findings.value, this.own, this.wanted));) {
      const nodes = next.quick ? QUICK_NODES : undefined;
      const analysis = await bots.analyze(this.turns[next.step], nodes).catch(() => undefined);
      if (this.bots !== bots) return;
      if (!analysis) return this.end("failed");
      this.findings.value = withFinding(this.findings.value, next, analysis);
    }
    this.end("done");
  }

  /** Ends the search at once. What has come in stays. */
  stop(): void {
    if (this.bots) this.end("stopped");
  }

  private end(status: "stopped" | "failed" | "done"): void {
    this.bots?.stop();
    this.bots = undefined;
    this.status.value = status;
  }
}
