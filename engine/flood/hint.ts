/** Why a hint picks its color, in terms that can be checked on the board. */
import type { Board } from "./board.ts";
import { cellsAt, gainsOf, play, type Position } from "./game.ts";

export type HintReason =
  /** It fills the board. */
  | { kind: "wins" }
  /** It captures the last cells of its color. */
  | { kind: "clears" }
  /** No other color captures as many `cells`. */
  | { kind: "most"; cells: number }
  /** The `next` color then captures `cells`, which is more than it would now. */
  | { kind: "prepares"; next: number; cells: number }
  /** Nothing simple holds. With this move, the shortest line known has `moves`. */
  | { kind: "shortest"; moves: number };

/** The plainest true reason for the first move of `line`, which wins from `position`. */
export function reasonForHint(board: Board, position: Position, line: string): HintReason {
  const [color, next] = [...line].map(Number), after = play(board, position, color);
  if (next === undefined) return { kind: "wins" };
  if (cellsAt(board, after).split(`${color}`).length - 1 === after.size) return { kind: "clears" };
  const gains = gainsOf(board, position);
  if (gains.every((gain, other) => other === color || gain < gains[color])) {
    return { kind: "most", cells: gains[color] };
  }
  const cells = gainsOf(board, after)[next];
  return cells > gains[next] ? { kind: "prepares", next, cells } : { kind: "shortest", moves: line.length };
}
