import { InputError } from "../../engine/errors.ts";
import type { Board } from "../../engine/flood/board.ts";
import { type Outcome, outcomeOf, replay } from "../../engine/flood/game.ts";

/** How a game ended. Throws an `InputError` unless the moves end it exactly. */
export function judge(board: Board, moves: string): Outcome {
  const position = replay(board, moves);
  const outcome = outcomeOf(board, position);
  if (outcome) return outcome;
  const left = board.cells.length - position.size;
  throw new InputError(
    "unfinished",
    `The game is not finished: after move ${moves.length}, ${left} of ${board.cells.length} cells are left.`,
  );
}
