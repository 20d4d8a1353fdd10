/**
 * The rules of Color Match's three games, with their solvers and bots. No function changes its
 * arguments. Input that the rules refuse throws an `InputError`.
 * @module
 */
export { InputError } from "./errors.ts";

// Flood
export { type Board, withStart } from "./flood/board.ts";
export { findBoards, type Found, parseBoard, type Reading } from "./flood/formats/parse.ts";
export { captures, outcomeOf, play, type Position, replay, startPosition } from "./flood/game.ts";
export { type Effort, type Solution, solve, type SolveOptions } from "./flood/solver/solve.ts";

// Azool
export { type BotOptions, chooseMove } from "./azool/bots/choose.ts";
export { type Bot, BOTS } from "./azool/bots/names.ts";
export { type Dealer, seededDealer } from "./azool/deal.ts";
export { type Game, loadGame, newGame, playMove, writeTranscript as writeRecord } from "./azool/game.ts";
export { applyMove, legalMoves, type Move, previewMove } from "./azool/moves.ts";
export { parseTranscript as parseRecord, type Transcript as GameRecord } from "./azool/transcript.ts";
export { type Result, resultOf } from "./azool/scoring.ts";
export type { State } from "./azool/state.ts";
export { TILE_NAMES } from "./azool/tiles.ts";

// Duel. Its names overlap with the other games', so they stand under one of their own.
export * as duel from "./duel/mod.ts";
