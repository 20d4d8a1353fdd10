/** Duel as the engine's package offers it. Pages import the modules themselves, to load only what they use. */
export { seededCells } from "./board.ts";
export { type Bot, BOTS } from "./bot-names.ts";
export { type BotOptions, chooseMove } from "./bots.ts";
export {
  captures,
  isOver,
  legalMoves,
  play,
  type Position,
  replay,
  startPosition,
  winnerOf,
} from "./game.ts";
export { reviewGame, type ReviewStep } from "./review.ts";
export { type Solution, Solver } from "./solver/solver.ts";
export { dealSeed } from "./stock.ts";
