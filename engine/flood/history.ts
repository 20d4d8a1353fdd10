/** A game in progress is a list of moves and a cursor in it. Undo, redo and restart only move the cursor. */
import type { Board } from "./board.ts";
import { play, type Position, replay, startPosition } from "./game.ts";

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
  const recent = new Map([["", startPosition(board)]]);
  return (moves) => {
    let position = recent.get(moves);
    if (!position) {
      const before = recent.get(moves.slice(0, -1));
      recent.set(moves, position = before ? play(board, before, Number(moves.at(-1))) : replay(board, moves));
      if (recent.size > 4) recent.delete(recent.keys().next().value!);
    }
    return position;
  };
}
