/** The player's tries at one position. Nothing here draws. */
import { type Signal, signal } from "@preact/signals";
import type { Game } from "../../../engine/azool/game.ts";
import type { Move } from "../../../engine/azool/moves.ts";
import { parsePosition } from "../../../engine/azool/practice/link.ts";
import { type Standing, TOLERANCE } from "../../../engine/azool/practice/progress.ts";
import type { PracticeView } from "../../../engine/azool/practice/view.ts";
import type { Analysis } from "../../../engine/azool/review/analysis.ts";
import { toWrittenMove } from "../../../engine/azool/transcript.ts";
import { outbox } from "../../record/outbox.ts";
import type { BotsClient } from "../bots-client.ts";

export type Stage =
  | { readonly kind: "asking" | "thinking" | "failed" }
  | { readonly kind: "wrong" | "solved" | "told"; readonly analysis: Analysis };

export class PracticeSession {
  readonly game: Game;
  readonly stage = signal<Stage>({ kind: "asking" });
  readonly standing: Signal<Standing | undefined>;
  /** How many tries have been judged. Asking for the answer is one. */
  readonly tries = signal(0);

  constructor(private readonly view: PracticeView, private readonly bots: Pick<BotsClient, "analyze">) {
    this.game = parsePosition(view.position);
    this.standing = signal(view.standing);
  }

  get isOpen(): boolean {
    return !["solved", "told"].includes(this.stage.value.kind);
  }

  /** Judges a move, or without one, tells the answer. */
  async attempt(move?: Move): Promise<void> {
    if (!this.isOpen || this.stage.value.kind === "thinking") return;
    this.stage.value = { kind: "thinking" };
    const analysis = await this.bots.analyze({ state: this.game.state, played: move }).catch(() => undefined);
    if (!analysis) return void (this.stage.value = { kind: "failed" });
    if (this.tries.value++ === 0) this.report(move);
    this.stage.value = { kind: !move ? "told" : analysis.loss < TOLERANCE ? "solved" : "wrong", analysis };
  }

  private report(move?: Move): void {
    const { position } = this.view;
    const body = { position, move: move ? toWrittenMove(move, this.game.state.turn) : null };
    outbox().send<Standing>(`practice:${position}`, "/api/azool/practice/tries", body, (delivery) => {
      if (delivery.state === "sent") this.standing.value = delivery.answer;
    });
  }
}
