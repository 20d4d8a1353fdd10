/** The hard bot: a search to the end of the round, or as deep as the budget allows. */
import { applyMove, legalMoves, type Move } from "../moves.ts";
import { scoreBoard } from "../scoring.ts";
import type { State } from "../state.ts";
import { sum } from "../tiles.ts";

export function hardMove(root: State, ms: number, nodes: number): Move {
  const deadline = performance.now() + ms;
  const lead = (state: State): number =>
    sum(
      state.boards.map((board, seat) =>
        (sum(scoreBoard(board, seat).map((step) => step.points)) +
          0.2 * sum(board.lines.map((l) => l.count))) *
        (seat === root.turn ? state.boards.length - 1 : -1)
      ),
    );
  const search = (state: State, depth: number, alpha: number, beta: number): number => {
    if (depth === 0 || state.phase !== "draft") return nodes--, lead(state);
    for (const move of legalMoves(state)) {
      const value = search(applyMove(state, move), depth - 1, alpha, beta);
      if (state.turn === root.turn) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta || nodes < 0 || performance.now() > deadline) break;
    }
    return state.turn === root.turn ? alpha : beta;
  };
  let moves = legalMoves(root);
  for (let depth = 0; depth < 12; depth++) {
    const values = new Map(moves.map((move) => [move, search(applyMove(root, move), depth, -1e9, 1e9)]));
    if (depth > 0 && (nodes < 0 || performance.now() > deadline)) break;
    moves = moves.toSorted((a, b) => values.get(b)! - values.get(a)!);
  }
  return moves[0];
}
