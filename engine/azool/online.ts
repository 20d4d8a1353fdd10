/** Azool at an online table. The game is kept as its packed transcript. */
import { InputError } from "../errors.ts";
import type { Progress, Rules } from "../tables/rules.ts";
import { chooseMove } from "./bots/choose.ts";
import { type Bot, botName, BOTS, STAND_IN } from "./bots/names.ts";
import { secretDealer } from "./deal.ts";
import { type Game, loadGame, newGame, playMove, writeTranscript } from "./game.ts";
import { legalMoves } from "./moves.ts";
import { packTranscript, unpackTranscript } from "./packed.ts";
import { resultOf } from "./scoring.ts";
import { checkPlayers } from "./state.ts";
import { fromWrittenMove, moveCount, parseMove, toWrittenMove, type WrittenMove } from "./transcript.ts";

/** Azool's fields of a table's state. */
export interface AzoolFields {
  legal: WrittenMove[];
  record: ReturnType<typeof writeTranscript>;
}

interface Outcome {
  kind: "azool";
  rounds: string;
  scores: readonly number[];
  won: boolean;
}

const open = (game: string): Game => loadGame(unpackTranscript(game));

function progressOf({ record, state }: Game): Progress {
  const status = state.phase === "over" ? "finished" : "playing";
  return { game: packTranscript(record), turn: state.turn, status };
}

/** A legal move that no round can follow still stands, since refusing it would leave the table stuck. */
function stopAfter({ record }: Game, move: WrittenMove): Progress {
  const last = record.rounds.at(-1)!;
  const rounds = record.rounds.with(-1, { ...last, moves: [...last.moves, move] });
  return { game: packTranscript({ ...record, rounds }), turn: move.seat, status: "stopped" };
}

export const azool: Rules<ReturnType<typeof parseMove>, Outcome> = {
  bots: Object.fromEntries(BOTS.map((bot) => [bot, botName(bot)])),
  standIn: STAND_IN,
  rotatesSeats: false,

  checkPlayers,
  // Each round is drawn as it begins, so nothing that is stored or sent tells of the next.
  start: (players) => progressOf(newGame(players, secretDealer)),
  parseMove,
  moveCount: (game) => moveCount(unpackTranscript(game)),

  play(game, move): Progress {
    const before = open(game), seat = before.state.turn;
    if ((move.seat ?? seat) !== seat) {
      throw new InputError("not_your_turn", `The move is for seat ${move.seat}, and yours is seat ${seat}.`);
    }
    try {
      return progressOf(playMove(before, fromWrittenMove(move), secretDealer).game);
    } catch (error) {
      if (error instanceof InputError && error.code === "too_long") {
        return stopAfter(before, { ...move, seat });
      }
      throw error;
    }
  },

  botMove(game, bot): WrittenMove {
    const { state } = open(game);
    return toWrittenMove(chooseMove(state, bot as Bot), state.turn);
  },

  describe(packed, credits, toMove): AzoolFields {
    const game = open(packed), { state } = game;
    return {
      legal: toMove ? legalMoves(state).map((move) => toWrittenMove(move, state.turn)) : [],
      record: writeTranscript({ ...game, record: unpackTranscript(packed, credits.names, credits.absences) }),
    };
  },

  outcome(game, seat): Outcome {
    const { state } = open(game), { final, winners } = resultOf(state);
    const scores = final ?? state.boards.map(({ score }) => score);
    return { kind: "azool", rounds: game, scores, won: winners.includes(seat) };
  },
};
