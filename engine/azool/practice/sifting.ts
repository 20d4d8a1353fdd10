/** Which positions are fit for practice, and how hard each is. No clock is read, so every machine agrees. */
import { chooseMove } from "../bots/choose.ts";
import { legalMoves, type Move, tilesAt } from "../moves.ts";
import { analyze } from "../review/analysis.ts";
import type { State } from "../state.ts";
import { sum } from "../tiles.ts";
import { CLEAR_LEAD } from "./progress.ts";

/** Ten times the positions that a review searches for a move. */
export const PROOF_NODES = 30_000_000;
/** A first look, which spares most positions the full search. */
const GLANCE_NODES = 60_000;
/** With fewer moves, guessing would do. */
const FEWEST_MOVES = 8;
/** With more picks on the table, neither a person nor a cheap search can see to the end of the round. */
const MOST_PICKS = 11;

/** Ever stronger players. A position's grade is the place of the first who finds its best move. */
const PLAYERS: readonly ((state: State) => Move)[] = [
  (state) => chooseMove(state, "bot3"),
  (state) => chooseMove(state, "bot4"),
  // The least search there is: each move and the reply to it.
  (state) => analyze(state, undefined, 0).choices[0].move,
  (state) => analyze(state, undefined, 3000).choices[0].move,
];

/** It makes no difference which of two equal factories is taken from. */
function effectOf(state: State, { from, color, to }: Move): string {
  return [from === "center" ? from : tilesAt(state, from), color, to].join(" ");
}

/** The move that a search of `nodes` positions, by default the review's, finds clearly best. */
export function clearlyBest(state: State, nodes?: number): Move | undefined {
  const [best, next] = analyze(state, undefined, nodes).choices;
  return next && Math.round(10 * (best.value - next.value)) >= 10 * CLEAR_LEAD ? best.move : undefined;
}

/** From 1. Those that none of the players solves have the top grade. */
export function gradeOf(state: State, best: Move): number {
  const first = PLAYERS.findIndex((play) => effectOf(state, play(state)) === effectOf(state, best));
  return (first < 0 ? PLAYERS.length : first) + 1;
}

/** The move that seems clearly best at a glance, if the position is of a size to practice on. */
export function likelyAnswer(state: State): Move | undefined {
  const picks = sum([...state.factories, state.center].map((tiles) => new Set(tiles).size));
  if (picks > MOST_PICKS || legalMoves(state).length < FEWEST_MOVES) return undefined;
  return clearlyBest(state, GLANCE_NODES);
}

/** Whether `move` is clearly best in the review's search, and still so with ten times as much. */
export function isProven(state: State, move: Move): boolean {
  return [undefined, PROOF_NODES].every((nodes) => {
    const best = clearlyBest(state, nodes);
    return best !== undefined && effectOf(state, best) === effectOf(state, move);
  });
}
