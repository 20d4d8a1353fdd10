/** The easy bot: it likes tiles that fit and dislikes the floor, but ignores the wall and is often careless. */
import type { Random } from "../../random.ts";
import { legalMoves, type Move, previewMove } from "../moves.ts";
import type { State } from "../state.ts";
import { pickBest } from "./pick.ts";

export function easyMove(state: State, random: Random): Move {
  const moves = legalMoves(state);
  // Throwing away tiles that a line could take looks like a fault, not like a weak player.
  const toLines = moves.filter(({ to }) => to !== "floor");
  return pickBest(toLines.length > 0 ? toLines : moves, random, (move) => {
    const { placed, spilled, fillsLine } = previewMove(state, move);
    return placed - spilled + (fillsLine ? 0.5 : 0) + random(250) / 100;
  });
}
