/** A whole game: its transcript, and the position that the transcript leads to. */
import { InputError } from "../errors.ts";
import { applyDeal, type Dealer, drawDeal } from "./deal.ts";
import { applyMove, type Move } from "./moves.ts";
import {
  fromWrittenMove,
  located,
  MAX_ROUNDS,
  toWrittenMove,
  type Transcript,
  TRANSCRIPT_VERSION,
} from "./transcript.ts";
import { type Result, resultOf, scoreRound, type ScoreStep } from "./scoring.ts";
import { checkPhase, checkPlayers, initialState, type State } from "./state.ts";
import { TILE_NAMES } from "./tiles.ts";

export interface Game {
  /** The package offers the transcript under this name. */
  readonly record: Transcript;
  readonly state: State;
}

/** Something that happened, with the position after it. */
export type Step =
  | { readonly kind: "deal"; readonly state: State }
  | { readonly kind: "move"; readonly state: State; readonly seat: number; readonly move: Move }
  | { readonly kind: "score"; readonly state: State; readonly scoring: readonly ScoreStep[] };

/** A game with its first seat drawn and its first round dealt. */
export function newGame(players: number, dealer: Dealer, names?: readonly string[]): Game {
  checkPlayers(players);
  const transcript: Transcript = {
    version: TRANSCRIPT_VERSION,
    players,
    ...(names && { names }),
    rounds: [],
  };
  return dealIfDue({ record: transcript, state: initialState(players, dealer(0)(players)) }, dealer);
}

/** Deals the next round if the game waits for one, as a loaded transcript may. */
export function dealIfDue(game: Game, dealer: Dealer): Game {
  const { record: transcript, state } = game;
  if (state.phase !== "deal") return game;
  if (state.round >= MAX_ROUNDS) {
    throw new InputError("too_long", `A game has at most ${MAX_ROUNDS} rounds.`, {
      reason: "tooManyRounds",
      most: MAX_ROUNDS,
    });
  }
  const deal = drawDeal(state, dealer(state.round + 1));
  const factories = deal.map((tiles) => tiles.map((tile) => TILE_NAMES[tile]));
  return {
    record: { ...transcript, rounds: [...transcript.rounds, { first: state.first, factories, moves: [] }] },
    state: applyDeal(state, deal),
  };
}

function stepsOfMove(before: State, move: Move): Step[] {
  const state = applyMove(before, move);
  const steps: Step[] = [{ kind: "move", state, seat: before.turn, move }];
  if (state.phase !== "score") return steps;
  const scored = scoreRound(state);
  return [...steps, { kind: "score", state: scored.state, scoring: scored.steps }];
}

/**
 * Plays a move; after a round's last, also scores it and deals the next. So the new game is in the phase
 * "draft" or "over". `steps` is what `replay` would add for it.
 */
export function playMove(
  { record: transcript, state }: Game,
  move: Move,
  dealer: Dealer,
): { game: Game; steps: Step[] } {
  const steps = stepsOfMove(state, move);
  const round = transcript.rounds.at(-1)!;
  const rounds = transcript.rounds.with(-1, {
    ...round,
    moves: [...round.moves, toWrittenMove(move, state.turn)],
  });
  const moved = { record: { ...transcript, rounds }, state: steps.at(-1)!.state };
  const game = dealIfDue(moved, dealer);
  if (game !== moved) steps.push({ kind: "deal", state: game.state });
  return { game, steps };
}

/** Every step of a transcript, from its first deal. Throws an `InputError` that names the round and move at fault. */
export function replay(transcript: Transcript): Step[] {
  const steps: Step[] = [];
  let state = located(0, null, () => initialState(transcript.players, transcript.rounds[0].first));
  transcript.rounds.forEach(({ first, factories, moves }, round) => {
    state = located(round, null, () => {
      if (state.phase === "draft") {
        throw new InputError("bad_record", `It is dealt while round ${round} still has tiles to take.`, {
          reason: "earlyDeal",
          round,
        });
      }
      const dealt = applyDeal(state, factories.map((tiles) => tiles.map((name) => TILE_NAMES.indexOf(name))));
      if (first === dealt.first) return dealt;
      throw new InputError("wrong_seat", `Seat ${dealt.first} starts this round, not seat ${first}.`, {
        reason: "wrongFirst",
        seat: dealt.first,
        given: first,
      });
    });
    steps.push({ kind: "deal", state });
    moves.forEach((move, index) =>
      located(round, index, () => {
        if (state.phase === "deal") {
          throw new InputError("illegal_move", "No tile is left to take in this round.", {
            reason: "noTileLeft",
          });
        }
        checkPhase(state, "draft");
        if (move.seat !== state.turn) {
          throw new InputError("wrong_seat", `It is seat ${state.turn}'s turn, not seat ${move.seat}'s.`, {
            reason: "wrongSeat",
            seat: state.turn,
            given: move.seat,
          });
        }
        steps.push(...stepsOfMove(state, fromWrittenMove(move)));
        state = steps.at(-1)!.state;
      })
    );
  });
  return steps;
}

/** The game where a transcript stops. If that is between two rounds, its phase is "deal": see `dealIfDue`. */
export function loadGame(transcript: Transcript): Game {
  return { record: transcript, state: replay(transcript).at(-1)!.state };
}

/** The transcript as it stood after its first `count` moves, with the deal that followed them. For undo. */
export function transcriptUpTo(transcript: Transcript, count: number): Transcript {
  const rounds = [];
  for (const round of transcript.rounds) {
    if (count < 0) break;
    rounds.push({ ...round, moves: round.moves.slice(0, count) });
    count -= round.moves.length;
  }
  return { ...transcript, rounds };
}

/** The transcript to save or send, as one line through `JSON.stringify`. A finished game has its result. */
export function writeTranscript(
  { record: transcript, state }: Game,
): Transcript & { readonly result?: Result } {
  return state.phase === "over" ? { ...transcript, result: resultOf(state) } : transcript;
}

export interface Turn {
  readonly state: State;
  /** Left out where an unfinished game stops. */
  readonly played?: Move;
}

/** Each position in which a seat was to move. The one at index `i` follows `i` moves. */
export function turnsOf(transcript: Transcript): Turn[] {
  return replay(transcript).flatMap(({ state }, i, steps) => {
    if (state.phase !== "draft") return [];
    const next = steps[i + 1];
    return [next?.kind === "move" ? { state, played: next.move } : { state }];
  });
}
