/** Azool as the engine's package offers it. Pages import the modules themselves, to load only what they use. */
import { checked, ofType, oneOf, optional, withFields } from "../arguments.ts";
import * as bots from "./bots/choose.ts";
import { BOTS } from "./bots/names.ts";
import * as deals from "./deal.ts";
import * as games from "./game.ts";
import * as moves from "./moves.ts";
import * as scoring from "./scoring.ts";

export type { BotOptions } from "./bots/choose.ts";
export { type Bot, BOTS } from "./bots/names.ts";
export type { Dealer } from "./deal.ts";
export type { Game } from "./game.ts";
export type { Move } from "./moves.ts";
export type { Result } from "./scoring.ts";
export type { State } from "./state.ts";
export { TILE_NAMES } from "./tiles.ts";
export { parseTranscript as parseRecord, type Transcript as GameRecord } from "./transcript.ts";

const game = withFields("a game, such as newGame gives", "record", "state");
const state = withFields("a state, such as game.state", "phase", "turn", "factories", "boards");
const move = withFields("a move, such as one of legalMoves(state)", "from", "color", "to");
const record = withFields("a transcript, such as parseRecord gives", "players", "rounds");
const dealer = ofType("function", "a dealer, such as seededDealer(seed)");
const players = ofType("number"), seed = ofType("string"), bot = oneOf(BOTS);
const options = optional(withFields("an object, such as {nodes: 20000}"));

export const seededDealer: typeof deals.seededDealer = checked(deals.seededDealer, { seed });
export const newGame: typeof games.newGame = checked(games.newGame, { players, dealer });
export const playMove: typeof games.playMove = checked(games.playMove, { game, move, dealer });
export const writeRecord: typeof games.writeTranscript = checked(games.writeTranscript, { game });
export const loadGame: typeof games.loadGame = checked(games.loadGame, { record });
export const legalMoves: typeof moves.legalMoves = checked(moves.legalMoves, { state });
export const previewMove: typeof moves.previewMove = checked(moves.previewMove, { state, move });
export const applyMove: typeof moves.applyMove = checked(moves.applyMove, { state, move });
export const resultOf: typeof scoring.resultOf = checked(scoring.resultOf, { state });
export const chooseMove: typeof bots.chooseMove = checked(bots.chooseMove, { state, bot, options });
