/** What the game asks of the solver: hints, the solution, a review, and whether a board can be won at all. */
import type { Board } from "../board.ts";
import { graphOf } from "./graph.ts";
import { finish, firstSolution, runPasses, solutionOf, widthsFor } from "./passes.ts";
import { type Review, reviewGame, type ReviewStep } from "./review.ts";
import { type Progress, search, type Solution, solve } from "./solve.ts";

export type { Review, ReviewStep };

/** A player is waiting for these, so they get less work than the deep effort. */
const SOLUTION_WORK = 1.5e8;
const UNWINNABLE_WORK = 1.5e8;

/** Advice on one board. It remembers the lines it has found, so that its answers agree with each other. */
export class Coach {
  /** The best line found from a position, by the moves that lead there. */
  private readonly lines = new Map<string, Solution>();

  constructor(private readonly board: Board) {}

  /**
   * The best color to play after the moves `after`, or null if the board is finished. While the player follows a
   * line there is no search, and the line from the start is no longer than the target.
   */
  hint(after: string): number | null {
    const { moves } = this.line(after);
    return moves ? Number(moves[0]) : null;
  }

  /** The best line from a position, by a longer search than a hint's. */
  *solution(after = ""): Generator<Progress, Solution> {
    const known = this.line(after);
    if (known.optimal) return known;
    const options = { effort: "deep", budget: SOLUTION_WORK, after, known: known.moves } as const;
    return this.remember(after, yield* search(this.board, options));
  }

  /**
   * Reviews a game, won, lost or unfinished. Every few milliseconds it yields the latest review, which is the same
   * object until there is news. Each one is whole and consistent; later ones know better lines.
   */
  *review(moves: string): Generator<Review, Review> {
    const review = yield* reviewGame(this.board, moves, this.line(""));
    for (const [i, { line, proven }] of review.steps.entries()) {
      this.remember(moves.slice(0, i), solutionOf(line, proven ? line.length : 0));
    }
    return review;
  }

  /** The rest of the best known line through a position, or else a new one. */
  line(after: string): Solution {
    let best: Solution | undefined, known: string | undefined;
    for (const [from, { moves, lowerBound }] of this.lines) {
      if (!after.startsWith(from)) continue;
      let followed = 0;
      while (followed < moves.length && moves[followed] === after[from.length + followed]) followed++;
      const rest = moves.slice(followed);
      if (from.length + followed === after.length) {
        best = merge(best, solutionOf(rest, Math.max(0, lowerBound - followed)));
      } else if (known === undefined || rest.length < known.length) {
        // The player left this line, but its rest still finishes the board, so the new one need be no longer.
        known = rest;
      }
    }
    return best ?? this.remember(after, this.newLine(after, known));
  }

  /** The normal effort's line, unless it misses a par that may be in reach. A puzzle's par leaves no move to spare. */
  private newLine(after: string, known: string | undefined): Solution {
    const line = solve(this.board, { after, known }), left = (this.board.par ?? Infinity) - after.length;
    if (line.moves.length <= left || line.lowerBound > left) return line;
    return solve(this.board, { effort: "deep", budget: SOLUTION_WORK, after, known: line.moves });
  }

  private remember(after: string, solution: Solution): Solution {
    const best = merge(this.lines.get(after), solution);
    this.lines.set(after, best);
    return best;
  }
}

/** The shorter line and the higher bound. On a tie the old line stays, so that advice does not waver. */
function merge(old: Solution | undefined, found: Solution): Solution {
  if (!old) return found;
  const moves = found.moves.length < old.moves.length ? found.moves : old.moves;
  return solutionOf(moves, Math.max(old.lowerBound, found.lowerBound));
}

/** Whether it is proven that no line wins within par. On most boards the greedy line settles it at once. */
export function isUnwinnable(board: Board): boolean {
  if (board.par === null) return false;
  const graph = graphOf(board);
  const first = firstSolution(graph);
  const widths = widthsFor(graph, first.moves.length, UNWINNABLE_WORK);
  return finish(runPasses(graph, first, widths, { within: board.par })).lowerBound > board.par;
}
