/** A game in progress is a list of moves and a cursor in it. Undo, redo and restart only move the cursor. */
import { remembering } from "../remembering.ts";
import type { Board } from "./board.ts";
import { play, type Position, replay } from "./game.ts";

export interface History {
  /** Every move, including those that redo would bring back. */
  moves: string;
  /** How many of them are played. */
  cursor: number;
  /** How often the player went back, by undo or restart. */
  undos: number;
}

export function historyOf(moves: string, undos = 0): History {
  return { moves, cursor: moves.length, undos };
}

export function playedMoves({ moves, cursor }: History): string {
  return moves.slice(0, cursor);
}

export function withMove(history: History, color: number): History {
  return historyOf(playedMoves(history) + color, history.undos);
}

export function withCursor(history: History, cursor: number): History {
  return { moves: history.moves, cursor, undos: history.undos + (cursor < history.cursor ? 1 : 0) };
}

/** Returns a function from moves to their position. It remembers the latest few, so a step costs one move. */
export function positionCache(board: Board): (moves: string) => Position {
  return remembering<Position>(4, (moves, known) => {
    const before = known.get(moves.slice(0, -1));
    return before ? play(board, before, Number(moves.at(-1))) : replay(board, moves);
  });
}
