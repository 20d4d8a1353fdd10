/** The nine bots under the hard one. None reads a clock. */
import type { Random } from "../../random.ts";
import { applyMove, legalMoves, type Move, previewMove } from "../moves.ts";
import type { State } from "../state.ts";
import { hardSearch, plannerMove } from "./hard.ts";
import type { LineupBot } from "./names.ts";
import { scoreBoard } from "../scoring.ts";
import { sum } from "../tiles.ts";

/** The choice of the highest value, drawn evenly among equals. */
function pickBest<T>(choices: readonly T[], random: Random, valueOf: (choice: T) => number): T {
  const values = choices.map(valueOf);
  const top = Math.max(...values);
  const best = choices.filter((_, i) => values[i] > top - 1e-9);
  return best[random(best.length)];
}

/** It likes tiles that fit and dislikes the floor, but ignores the wall and is often careless. */
function easyMove(state: State, random: Random): Move {
  const moves = legalMoves(state);
  // Throwing away tiles that a line could take looks like a fault, not like a weak player.
  const toLines = moves.filter(({ to }) => to !== "floor");
  return pickBest(toLines.length > 0 ? toLines : moves, random, (move) => {
    const { placed, spilled, fillsLine } = previewMove(state, move);
    return placed - spilled + (fillsLine ? 0.5 : 0) + random(250) / 100;
  });
}

/**
 * The best move by immediate points, line progress and floor cost. With a `blur`, it overrates each move to a
 * pattern line by up to that many points.
 */
function mediumMove(state: State, random: Random, blur = 0): Move {
  return pickBest(legalMoves(state), random, (move) => {
    const board = applyMove(state, move).boards[state.turn];
    const points = sum(scoreBoard(board, state.turn).map((step) => step.points));
    const progress = sum(board.lines.map(({ count }, row) => count <= row ? count / (row + 1) : 0));
    // Among moves of equal points, the one that puts more tiles to use.
    const value = points + progress + 0.1 * sum(board.lines.map(({ count }) => count));
    return blur === 0 || move.to === "floor" ? value : value + blur * random(100) / 100;
  });
}

type Player = (state: State, random: Random) => Move;

/**
 * The hard bot, cut short after `nodes` positions, or `crowdNodes` with three or four players. In `lapses` moves
 * of 100 it forgets about its rivals.
 */
function searcher(nodes: number, lapses: number, crowdNodes = nodes): Player {
  return (state, random) => {
    if (random(100) < lapses) return plannerMove(state);
    return hardSearch(state, { ms: Infinity, nodes: state.boards.length === 2 ? nodes : crowdNodes }).move;
  };
}

export const LOWER_BOTS: Record<Exclude<LineupBot, "bot10">, Player> = {
  bot1: easyMove,
  bot2: (state, random) => mediumMove(state, random, 1.8),
  bot3: mediumMove,
  bot4: plannerMove,
  bot5: searcher(2500, 57),
  bot6: searcher(8000, 35),
  bot7: searcher(25_000, 19),
  bot8: searcher(70_000, 7),
  bot9: searcher(250_000, 0, 150_000),
};
