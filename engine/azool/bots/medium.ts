/** The medium bot: the best move by immediate points, line progress and floor cost. It looks no further. */
import type { Random } from "../../random.ts";
import { applyMove, legalMoves, type Move } from "../moves.ts";
import { scoreBoard } from "../scoring.ts";
import type { State } from "../state.ts";
import { sum } from "../tiles.ts";
import { pickBest } from "./pick.ts";

/** With a `blur`, it overrates each move to a pattern line by up to that many points. */
export function mediumMove(state: State, random: Random, blur = 0): Move {
  return pickBest(legalMoves(state), random, (move) => {
    const board = applyMove(state, move).boards[state.turn];
    const points = sum(scoreBoard(board, state.turn).map((step) => step.points));
    const progress = sum(board.lines.map(({ count }, row) => count <= row ? count / (row + 1) : 0));
    // Among moves of equal points, the one that puts more tiles to use.
    const value = points + progress + 0.1 * sum(board.lines.map(({ count }) => count));
    return blur === 0 || move.to === "floor" ? value : value + blur * random(100) / 100;
  });
}
