/** A puzzle's par. It is the optimum, which is a fact about the board, so no change to the search can move it. */
import type { Board } from "../board.ts";
import { type BoardId, boardOf } from "../path.ts";
import { solve } from "./solve.ts";

/** The fewest moves that finish a puzzle's board. On boards so small, the proof takes a sliver of the exact budget. */
export function provenPar(board: Board): number {
  const { moves, optimal } = solve(board, { effort: "exact" });
  if (!optimal) throw new Error(`No optimum was proven for the board ${board.cells}.`);
  return moves.length;
}

/** The board that `id` names, with its par even if it is a puzzle. That takes a search. */
export function playableBoardOf(id: BoardId): Board {
  const board = boardOf(id);
  return id.kind === "puzzle" ? { ...board, par: provenPar(board) } : board;
}
