/** What the solver tells a player during a game: the target, hints, and that par is out of reach. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { COLOR_NAMES } from "../../engine/colors.ts";
import type { DeadEnd } from "../../engine/flood/solver/advice.ts";
import type { Session } from "./session.ts";
import { SOLVER_FAILED, type SolverClient } from "./solver-client.ts";

export class Adviser {
  /** Whether it is proven that the board cannot be won within par. */
  readonly unwinnable = signal(false);
  private readonly found = signal<{ moves: string; deadEnd?: DeadEnd } | undefined>(undefined);
  /** Set while the game on the board can no longer be won. It is help, so only an assisted game is told. */
  readonly deadEnd: ReadonlySignal<DeadEnd | undefined> = computed(() => {
    const found = this.found.value;
    return this.session.playing.value && found?.moves === this.session.played.value
      ? found.deadEnd
      : undefined;
  });
  private studying = false;

  constructor(private readonly session: Session, private readonly solver: SolverClient) {}

  /** Starts the solver. The game plays on without it, and if it fails it is tried again after each move. */
  start(): void {
    const { session } = this;
    let stop: AbortController | undefined;
    computed(() => session.playing.value && session.played.value).subscribe((moves) => {
      this.study();
      stop?.abort();
      if (!moves || !session.link.board.par || !session.helped.value) return;
      stop = new AbortController();
      this.solver.ask("advice", moves, { signal: stop.signal }).then(
        ({ deadEnd }) => this.found.value = { moves, deadEnd },
        () => {},
      );
    });
  }

  async hint(): Promise<void> {
    const { session } = this, moves = session.played.value;
    if (!session.playing.value) return;
    const advice = await this.solver.ask("advice", moves).catch(() => undefined);
    if (moves !== session.played.value || !session.playing.value) return;
    if (!advice) {
      session.note.value = SOLVER_FAILED;
      return;
    }
    this.study();
    batch(() => {
      session.takeHelp();
      this.found.value = { moves, deadEnd: advice.deadEnd };
      const { color } = advice;
      session.pointer.value = color === undefined ? undefined : { color, hint: true };
      session.note.value = color === undefined ? "" : `Hint: pick ${COLOR_NAMES[color]}.`;
    });
  }

  private async study(): Promise<void> {
    if (this.studying) return;
    this.studying = true;
    try {
      const { grade, board } = this.session.link;
      // The search behind a target can miss the optimum, which a puzzle has as its par.
      this.session.target.value = grade ? board.par! : await this.solver.ask("target");
      this.unwinnable.value = await this.solver.ask("unwinnable");
    } catch {
      this.studying = false;
    }
  }
}
