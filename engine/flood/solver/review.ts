/** Where a game lost its moves: the best known line from each of its positions. */
import type { Board } from "../board.ts";
import { play, replay, startPosition } from "../game.ts";
import { type Graph, graphOf } from "./graph.ts";
import { trimLine } from "./line.ts";
import { firstSolution, runPasses, type Solution, solutionOf, widthsFor, workPerWidth } from "./passes.ts";

/** A position of the game, and the move played from it. */
export interface ReviewStep {
  /** The best known line from here. Its length is the best known count of remaining moves. */
  line: string;
  /** Whether no line from here is shorter. */
  proven: boolean;
  /** 1 if the move played from here cost a move, otherwise 0. A move never costs more, since it takes nothing away. */
  lost: number;
  /** The color to play instead, if the move cost one. */
  better: number | null;
}

export interface Review {
  /** Step `i` is the position after `i` moves, so there is one more step than there are moves. */
  steps: ReviewStep[];
  /** The best known count for the board. */
  best: number;
  /** Whether `best` is the optimum. */
  proven: boolean;
  /** The sum of the steps' losses: the moves played, plus those still needed at the end, minus `best`. */
  lost: number;
  /** How much of the work is done, from 0 to 1. */
  fraction: number;
}

/** The game is swept twice, first for a rough chart and then in earnest. The work is for all its positions. */
const SWEEPS = [{ work: 6e7, widest: 64 }, { work: 8e8, widest: 8192 }];
/** The work for a last look at the start, whose count is the headline. */
const START_WORK = 4e8;
const TOTAL_WORK = SWEEPS[0].work + SWEEPS[1].work + START_WORK;
/** A beam narrower than this leaves lanes idle, so it would save no time. */
const LEAST_WIDTH = 3;
/** At most about this many results are made, since each is copied out of a worker and drawn. */
const RESULTS = 50;

/** The distinct positions of a game. What is learned about one is passed on to its neighbors, so they always agree. */
class Positions {
  readonly graphs: Graph[];
  readonly solutions: Solution[];
  /** The moves that captured something. Move `i` leads from position `i` to the next. */
  private useful = "";
  /** For each step of the game, its position. */
  private readonly indexes = [0];

  constructor(board: Board, private readonly moves: string) {
    replay({ ...board, par: null }, moves);
    let position = startPosition(board);
    this.graphs = [graphOf(board)];
    for (const move of moves) {
      const before = position.size;
      position = play(board, position, Number(move));
      if (position.size > before) {
        this.useful += move;
        this.graphs.push(graphOf(board, position));
      }
      this.indexes.push(this.useful.length);
    }
    this.solutions = this.graphs.map(firstSolution);
    for (let index = this.useful.length; index >= 0; index--) this.share(index);
  }

  learn(index: number, line: string, lowerBound: number): void {
    const old = this.solutions[index];
    if (line.length >= old.moves.length && lowerBound <= old.lowerBound) return;
    const shorter = line.length < old.moves.length ? line : old.moves;
    this.solutions[index] = solutionOf(shorter, Math.max(lowerBound, old.lowerBound));
    this.share(index);
  }

  /** A move takes nothing away and gains at most one move, so lines and bounds carry over in both directions. */
  private share(index: number): void {
    const { moves, lowerBound } = this.solutions[index];
    if (index > 0) this.learn(index - 1, this.useful[index - 1] + moves, lowerBound);
    if (index < this.useful.length) {
      this.learn(index + 1, trimLine(this.graphs[index + 1], moves)!, lowerBound - 1);
    }
  }

  /** The work in a pass of width 1 from a position, or 0 if there is nothing left to find. */
  cost(index: number): number {
    const { moves, optimal } = this.solutions[index];
    return optimal ? 0 : workPerWidth(this.graphs[index], moves.length);
  }

  review(fraction: number): Review {
    const solutions = this.indexes.map((index) => this.solutions[index]);
    const steps = solutions.map(({ moves: line, optimal }, i): ReviewStep => {
      const lost = i < this.moves.length ? 1 + solutions[i + 1].moves.length - line.length : 0;
      return { line, proven: optimal, lost, better: lost ? Number(line[0]) : null };
    });
    const lost = steps.reduce((sum, step) => sum + step.lost, 0);
    return { steps, best: steps[0].line.length, proven: steps[0].proven, lost, fraction };
  }
}

/** The search behind `Coach.review`. `known` is a line from the start, which the review's best never exceeds. */
export function* reviewGame(board: Board, moves: string, known: Solution): Generator<Review, Review> {
  const positions = new Positions(board, moves);
  const { graphs, solutions } = positions;
  positions.learn(0, known.moves, known.lowerBound);
  let review = positions.review(0), done = 0;

  function* examine(index: number, widths: number[], work: number): Generator<Review> {
    const search = runPasses(graphs[index], solutions[index], widths);
    let step = search.next();
    for (; !step.done; step = search.next()) yield review;
    positions.learn(index, step.value.moves, step.value.lowerBound);
    done += work;
    const fraction = Math.min(done / TOTAL_WORK, 0.99);
    if (fraction >= review.fraction + 1 / RESULTS) review = positions.review(fraction);
  }

  for (const { work, widest } of SWEEPS) {
    const costs = graphs.map((_, index) => positions.cost(index));
    const total = costs.reduce((sum, cost) => sum + cost, 0);
    if (total === 0) break;
    // One width for all, so that a change in the count comes from the move played and not from a change of effort.
    const width = Math.max(LEAST_WIDTH, Math.min(widest, Math.floor(work / total)));
    for (let index = 0; index < graphs.length; index++) {
      yield* examine(index, [width], work * costs[index] / total);
    }
    yield review = positions.review(Math.min(done / TOTAL_WORK, 0.99));
  }
  yield* examine(0, widthsFor(graphs[0], solutions[0].moves.length, START_WORK).slice(-1), START_WORK);
  return positions.review(1);
}
