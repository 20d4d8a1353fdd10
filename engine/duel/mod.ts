/** Duel as the engine's package offers it. Pages import the modules themselves, to load only what they use. */
import { checked, ofType, optional, withFields } from "../arguments.ts";
import * as boards from "./board.ts";
import * as bots from "./bots.ts";
import * as rules from "./game.ts";
import * as review from "./review.ts";
import * as solver from "./solver/solver.ts";

export { type Bot, BOTS } from "./bot-names.ts";
export type { BotOptions } from "./bots.ts";
export type { Position } from "./game.ts";
export type { ReviewStep } from "./review.ts";
export type { Solution } from "./solver/solver.ts";
export { dealSeed } from "./stock.ts";

const position = withFields("a position, such as startPosition(cells)", "cells", "owners", "colors", "turn");
const cells = ofType("string", "a string of digits"), moves = cells;
const seed = ofType("string"), bot = ofType("string"), color = ofType("number");
const options = optional(withFields("an object, such as {solver}"));

export const seededCells: typeof boards.seededCells = checked(boards.seededCells, { seed });
export const startPosition: typeof rules.startPosition = checked(rules.startPosition, { cells });
export const legalMoves: typeof rules.legalMoves = checked(rules.legalMoves, { position });
export const captures: typeof rules.captures = checked(rules.captures, { position, color });
export const play: typeof rules.play = checked(rules.play, { position, color });
export const replay: typeof rules.replay = checked(rules.replay, { cells, moves });
export const isOver: typeof rules.isOver = checked(rules.isOver, { position });
export const winnerOf: typeof rules.winnerOf = checked(rules.winnerOf, { position });
export const chooseMove: typeof bots.chooseMove = checked(bots.chooseMove, { position, bot, options });
export const reviewGame: typeof review.reviewGame = checked(review.reviewGame, { cells, moves });

export class Solver extends solver.Solver {
  override solve(from: rules.Position): solver.Solution {
    return checked((from: rules.Position) => super.solve(from), { position })(from);
  }
}
