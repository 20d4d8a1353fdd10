/** Duel at an online table. */
import { InputError } from "../errors.ts";
import type { Progress, Rules } from "../tables/rules.ts";
import { COLORS } from "./board.ts";
import { type Bot, botNames } from "./bot-names.ts";
import { chooseMove } from "./bots.ts";
import { isOver, legalMoves, play, type Position, winnerOf } from "./game.ts";
import { packGame, positionOf, unpackGame } from "./packed.ts";
import { checkPlayers } from "./setup.ts";
import { dealSeed } from "./stock.ts";

/** Duel's fields of a table's state. */
export interface DuelFields extends Pick<Position, "cells" | "moves" | "scores"> {
  seed: string;
  legal: number[];
}

interface Outcome extends Pick<DuelFields, "seed" | "moves" | "scores"> {
  kind: "duel";
  won: boolean;
}

export const duel: Rules<number, Outcome> = {
  bots: botNames(),
  standIn: "bot3",
  rotatesSeats: true,

  checkPlayers,
  start: () => ({ game: packGame(dealSeed(), ""), turn: 0, status: "playing" }),
  moveCount: (game) => unpackGame(game).moves.length,
  botMove: (game, bot) => chooseMove(positionOf(game), bot as Bot),

  parseMove(json): number {
    if (typeof json === "number") return json;
    throw new InputError("bad_move", `A move is a color's number, from 0 to ${COLORS - 1}.`);
  },

  play(game, color): Progress {
    const next = play(positionOf(game), color);
    return { game: game + color, turn: next.turn, status: isOver(next) ? "finished" : "playing" };
  },

  describe(game, _credits, toMove): DuelFields {
    const position = positionOf(game), { cells, scores } = position;
    return { ...unpackGame(game), cells, scores, legal: toMove ? legalMoves(position) : [] };
  },

  outcome(game, seat): Outcome {
    const position = positionOf(game);
    return { kind: "duel", ...unpackGame(game), scores: position.scores, won: winnerOf(position) === seat };
  },
};
