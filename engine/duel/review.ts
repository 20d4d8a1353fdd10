/** What every move of a game was worth, with perfect play after it. */
import { COLORS } from "./board.ts";
import { isOver, legalMoves, marginOf, play, type Position, positionsOf } from "./game.ts";
import { Solver } from "./solver/solver.ts";

/** A position of the game, and the move played from it. Margins are seat 0's cells less seat 1's at the end. */
export interface ReviewStep {
  /** How many moves led here. Seat `index % 2` is to move. */
  index: number;
  /** The margin with perfect play from here. At index 0, it is 0 on a fair board. */
  margin: number;
  /** By color, the margin after that move, or null if the move is not legal. */
  margins: (number | null)[];
  /** The colors that keep the margin. */
  best: number[];
  /** How much of its margin the seat gave up by the move played from here, or 0 if there was none. */
  lost: number;
}

function stepAt(position: Position, played: string | undefined, solver: Solver, guess: number): ReviewStep {
  const index = position.moves.length, legal = legalMoves(position);
  const margins = new Array<number | null>(COLORS).fill(null);
  if (isOver(position)) return { index, margin: marginOf(position), margins, best: [], lost: 0 };
  const values = legal.map((color) => margins[color] = solver.margin(play(position, color), guess));
  const margin = position.turn === 0 ? Math.max(...values) : Math.min(...values);
  const lost = played === undefined ? 0 : Math.abs(margin - margins[Number(played)]!);
  return { index, margin, margins, best: legal.filter((color) => margins[color] === margin), lost };
}

/**
 * A step for each position of a game, finished or not, from the last back to the start. Late steps take no time, and
 * what they prove shortens the early ones. Throws an `InputError` for a bad board or move.
 */
export function* reviewSteps(
  cells: string,
  moves: string,
  solver: Solver = new Solver(),
): Generator<ReviewStep> {
  let guess = 0;
  for (const position of positionsOf(cells, moves).reverse()) {
    const step = stepAt(position, moves[position.moves.length], solver, guess);
    guess = step.margin;
    yield step;
  }
}

/** All of a game's steps, from the start. There is one more than there are moves. */
export function reviewGame(cells: string, moves: string, solver?: Solver): ReviewStep[] {
  return [...reviewSteps(cells, moves, solver)].reverse();
}

/** The index of the last move that changed who wins with perfect play, or null if none did. It gave the game away. */
export function decidingMove(steps: readonly ReviewStep[]): number | null {
  const index = steps.findLastIndex(({ margin }, i) =>
    i + 1 < steps.length && Math.sign(margin) !== Math.sign(steps[i + 1].margin)
  );
  return index < 0 ? null : index;
}

/** The end of the game, if both seats play perfectly from `position` on. */
export function playOut(position: Position, solver: Solver): Position {
  while (!isOver(position)) position = play(position, solver.solve(position).best!);
  return position;
}

/** The cells that the seat to move has at the end of perfect play after `better`, but not after `played`. */
export function cellsMissed(position: Position, played: number, better: number, solver: Solver): number[] {
  const [real, best] = [played, better].map((color) => playOut(play(position, color), solver).owners);
  return [...best.keys()].filter((cell) => best[cell] === position.turn && real[cell] !== position.turn);
}
