/** A position or a game, reviewed. A `State` holds no deal to come, and no clock is read, so every machine agrees. */
import { applyMove, type Move, tilesAt } from "../moves.ts";
import { endingSeats } from "../scoring.ts";
import { checkPhase, type State } from "../state.ts";
import { sum } from "../tiles.ts";
import { exhaustiveValuer, playoutValuer } from "./crowd.ts";
import { duelValuer } from "./duel.ts";
import { bestOf, type Valued, type Valuer } from "./valuer.ts";
import { toWrittenMove, type Transcript, type WrittenMove } from "../transcript.ts";
import { turnsOf } from "../game.ts";

/** About how many positions are searched for one move, with two players and with more. */
const DUEL_NODES = 3_000_000, CROWD_NODES = 2_500_000;
/** With three or four players and at most this many picks on the table, every ending is tried. */
const FEW_PICKS = 5;

export interface Choice {
  readonly move: Move;
  /** The points, to a tenth, by which the mover is expected to end ahead of the best rival. */
  readonly value: number;
  /** Whether the search saw the end of the game, so that `value` is the final margin with best play. */
  readonly exact: boolean;
}

export interface Analysis {
  /** The best few moves, the best first. A move played that is as good as any comes first. */
  readonly choices: readonly Choice[];
  readonly played?: Choice;
  /** The points that the move played gave up against the first choice. */
  readonly loss: number;
  /** Each seat's value after the first choice. */
  readonly leads: readonly number[];
}

/** Adding 0 turns -0 into 0. A complete row, which breaks a tie, is worth too little to the search to show. */
const tenths = (points: number): number => Math.sign(points) * Math.round(10 * Math.abs(points)) / 10 + 0;

function valuerFor(state: State, nodes?: number): Valuer {
  if (state.boards.length === 2) return duelValuer(state, nodes ?? DUEL_NODES);
  const picks = sum([...state.factories, state.center].map((tiles) => new Set(tiles).size));
  return picks <= FEW_PICKS ? exhaustiveValuer(state) : playoutValuer(state, nodes ?? CROWD_NODES);
}

/** It makes no difference which of two equal factories is taken from. */
function areTwins(state: State, a: Move, b: Move): boolean {
  const pile = ({ from }: Move): string => from === "center" ? from : String(tilesAt(state, from).toSorted());
  return a.color === b.color && a.to === b.to && pile(a) === pile(b);
}

/** The best moves of a position, and what `played`, which must be legal, gave up against them. */
export function analyze(state: State, played?: Move, nodes?: number): Analysis {
  checkPhase(state, "draft");
  const { position, best, value } = valuerFor(state, nodes), seat = state.turn;
  const isPlayed = (listed: number): boolean => !!played && areTwins(state, position.unpack(listed), played);
  const choiceOf = ({ listed, leads, solved }: Valued): Choice => {
    const move = isPlayed(listed) ? played! : position.unpack(listed);
    return {
      move,
      value: tenths(leads[seat]),
      exact: solved && endingSeats(applyMove(state, move)).length > 0,
    };
  };
  const own = played &&
    (best.find(({ listed }) => isPlayed(listed)) ?? value(position.rankedMoves().find(isPlayed)!));
  const ranked = own ? bestOf([own, ...best.filter((other) => other !== own)], seat) : best;
  const choices = ranked.map(choiceOf), leads = ranked[0].leads.map(tenths);
  if (!own) return { choices, loss: 0, leads };
  const choice = choiceOf(own);
  return { choices, played: choice, loss: tenths(choices[0].value - choice.value), leads };
}

export interface ReviewedMove {
  /** From 1. */
  readonly round: number;
  readonly seat: number;
  readonly move: WrittenMove;
  readonly best: WrittenMove;
  /** In points. */
  readonly loss: number;
}

/** It blocks for some seconds. `nodes` is as for `analyze`. */
export function reviewGame(transcript: Transcript, nodes?: number): { moves: ReviewedMove[] } {
  const moves = turnsOf(transcript).flatMap(({ state, played }) => {
    if (!played) return [];
    const { round, turn: seat } = state, { choices, loss } = analyze(state, played, nodes);
    return [{
      round,
      seat,
      move: toWrittenMove(played, seat),
      best: toWrittenMove(choices[0].move, seat),
      loss,
    }];
  });
  return { moves };
}
