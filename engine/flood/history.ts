/** A game in progress is a list of moves and a cursor in it. Undo, redo and restart only move the cursor. */
import type { Board } from "./board.ts";
import { play, type Position, startPosition } from "./game.ts";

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

/** Returns a function from moves to their position. It remembers the last line, so a step costs one move. */
export function positionCache(board: Board): (moves: string) => Position {
  const positions = [startPosition(board)];
  return (moves) => {
    for (let i = 0; i < moves.length; i++) {
      const color = Number(moves[i]);
      if (positions[i + 1]?.color !== color) {
        positions.splice(i + 1, Infinity, play(board, positions[i], color));
      }
    }
    return positions[moves.length];
  };
}
