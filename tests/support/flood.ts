/** Whole flood games for tests. */
import { captures, outcomeOf, play, startPosition } from "../../engine/flood/game.ts";
import { parseBoardPath } from "../../engine/flood/path.ts";
import type { GameReport } from "../../engine/flood/result.ts";
import { playableBoardOf } from "../../engine/flood/solver/par.ts";
import { solve } from "../../engine/flood/solver/solve.ts";

/** Plays to the end: first `wasted` moves that capture nothing, then always the color that captures most. */
export function greedyGame(path: string, wasted = 0): GameReport {
  const board = playableBoardOf(parseBoardPath(path));
  let position = startPosition(board), moves = "";
  while (!outcomeOf(board, position)) {
    const gains = Array.from({ length: board.colors }, (_, color) => captures(board, position, color).length);
    const color = moves.length < wasted ? position.color : gains.indexOf(Math.max(...gains));
    position = play(board, position, color);
    moves += color;
  }
  return { board: path, moves };
}

/** A win on the board's target. */
export function bestGame(path: string): GameReport {
  return { board: path, moves: solve(playableBoardOf(parseBoardPath(path))).moves };
}
