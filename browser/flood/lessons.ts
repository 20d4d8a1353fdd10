/** Teaches a new player by doing: a pointer for the first two moves, then a line on par and one on the target. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { load, save } from "../site/storage.ts";
import type { Game } from "./game.ts";
import type { SolverClient } from "./solver-client.ts";
import type { View } from "./view.ts";

const LESSONS = ["pointer", "par", "target"] as const;
const POINTED_MOVES = 2;
export type Lesson = typeof LESSONS[number];

export class Lessons {
  private readonly current = signal<Lesson | undefined>(undefined);
  /** The lesson for the position on the board. */
  readonly now: ReadonlySignal<Lesson | undefined> = this.current;
  private left: readonly Lesson[] = [];

  constructor(
    private readonly game: Game,
    private readonly view: View,
    private readonly solver: SolverClient,
    private readonly target: ReadonlySignal<number | undefined>,
  ) {}

  /** What a board has no use for waits for a later one, as par does on the daily board. */
  start(isNew: boolean): void {
    this.left = load<Lesson[]>("lessons") ?? (isNew ? LESSONS : []);
    if (this.left.length > 0) this.game.played.subscribe((moves) => this.teach(moves));
  }

  private teach(moves: string): void {
    const lesson = this.current.value = this.game.outcome.value ? undefined : this.lessonAt(moves);
    if (lesson === "pointer") this.point(moves);
    if (moves === "") return;
    const pointing = lesson === "pointer";
    this.left = this.left.filter((other) => pointing || other !== lesson && other !== "pointer");
    save("lessons", this.left);
  }

  private lessonAt(moves: string): Lesson | undefined {
    const { link: { board, kind }, helped } = this.game;
    const fits = {
      pointer: moves.length < POINTED_MOVES,
      par: moves.length > 0 && board.par !== null,
      // A puzzle's target is its par.
      target: moves.length > 0 && kind !== "puzzle" && this.target.value !== undefined && !helped.value,
    };
    return this.left.find((lesson) => fits[lesson]);
  }

  /** It shows the solver's move, so following it costs no stars, and it is not counted as help. */
  private point(moves: string): void {
    const { played } = this.game, { pointer } = this.view;
    this.solver.advice(moves).then(({ color }) => {
      if (played.value === moves && color !== undefined) pointer.value ??= { color };
    }, () => {});
  }
}
