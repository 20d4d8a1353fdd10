/** What the solver tells a player during a game: the target, hints, and that par is out of reach. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { DeadEnd } from "../../engine/flood/solver/advice.ts";
import type { Game } from "./game.ts";
import type { SolverClient } from "./solver-client.ts";
import type { View } from "./view.ts";
import { say } from "../../words/say.ts";

export class Adviser {
  readonly target = signal<number | undefined>(undefined);
  /** Whether it is proven that the board cannot be won within par. */
  readonly unwinnable = signal(false);
  private readonly found = signal<{ moves: string; deadEnd?: DeadEnd } | undefined>(undefined);
  /** Set while the game on the board can no longer be won. It is help, so only an assisted game is told. */
  readonly deadEnd: ReadonlySignal<DeadEnd | undefined> = computed(() => {
    const found = this.found.value;
    return found && this.isAt(found.moves) ? found.deadEnd : undefined;
  });
  private studying = false;

  constructor(
    private readonly game: Game,
    private readonly view: View,
    private readonly solver: SolverClient,
  ) {}

  /** Starts the solver. The game plays on without it, and if it fails it is tried again after each move. */
  start(): void {
    const { game, view } = this;
    computed(() => view.playing.value && game.played.value).subscribe((moves) => {
      this.study();
      if (!moves || !game.link.board.par || !game.helped.value) return;
      this.solver.advice(moves).then(({ deadEnd }) => this.found.value = { moves, deadEnd }, () => {});
    });
  }

  async hint(): Promise<void> {
    const { game, view } = this, moves = game.played.value;
    if (!view.playing.value) return;
    const advice = await this.solver.advice(moves).catch(() => undefined);
    if (!this.isAt(moves)) return;
    if (!advice) {
      view.note.value = say.flood.solverFailed;
      return;
    }
    this.study();
    batch(() => {
      const { color, reason, deadEnd } = advice;
      game.takeHelp();
      this.found.value = { moves, deadEnd };
      view.pointer.value = color === undefined ? undefined : { color, hint: reason };
      view.note.value = "";
    });
  }

  private isAt(moves: string): boolean {
    return this.view.playing.value && moves === this.game.played.value;
  }

  private async study(): Promise<void> {
    if (this.studying) return;
    this.studying = true;
    try {
      const { grade, board } = this.game.link;
      // The search behind a target can miss the optimum, which a puzzle has as its par.
      this.target.value = grade ? board.par! : await this.solver.target();
      this.unwinnable.value = await this.solver.isUnwinnable();
    } catch {
      this.studying = false;
    }
  }
}
