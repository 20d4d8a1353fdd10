/** A position or a game, reviewed. A `State` holds no deal to come, and no clock is read, so every machine agrees. */
import { applyMove, type Move, tilesAt } from "../moves.ts";
import { endingSeats } from "../scoring.ts";
import { checkPhase, type State } from "../state.ts";
import { sum } from "../tiles.ts";
import { exhaustiveValuer, playoutValuer } from "./crowd.ts";
import { duelValuer } from "./duel.ts";
import { compare, type Comparison, NO_PARTS, type Parts } from "./comparison.ts";
import { bestOf, tenths, type Valued, type Valuer } from "./valuer.ts";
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
  /** The first choice, and then the best play to the round's end. */
  readonly line: readonly Move[];
  /** The first choice against the move played. If that lost nothing or there is none, against the second, if it is worse. */
  readonly comparison?: Comparison;
}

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

/** The same line, begun with `first`: its first move or a twin of that. The two factories change places. */
function startingWith(first: Move, line: readonly Move[]): Move[] {
  const swaps = new Map([[first.from, line[0].from], [line[0].from, first.from]]);
  return line.map((move) => ({ ...move, from: swaps.get(move.from) ?? move.from }));
}

/** The best moves of a position, and what `played`, which must be legal, gave up against them. */
export function analyze(state: State, played?: Move, nodes?: number): Analysis {
  checkPhase(state, "draft");
  const { position, best, value, line } = valuerFor(state, nodes), seat = state.turn;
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
  const lineOf = (valued: Valued): Move[] =>
    startingWith(choiceOf(valued).move, line(valued).map((listed) => position.unpack(listed)));
  const lossOf = (valued?: Valued): number => valued ? tenths(choices[0].value - choiceOf(valued).value) : 0;
  const better = lineOf(ranked[0]), worse = [own, ranked[1]].find((valued) => lossOf(valued) > 0);
  return {
    choices,
    played: own && choiceOf(own),
    loss: lossOf(own),
    leads,
    line: better,
    comparison: worse && compare(state, better, lineOf(worse), lossOf(worse)),
  };
}

export interface ReviewedMove {
  /** From 1. */
  readonly round: number;
  readonly seat: number;
  readonly move: WrittenMove;
  readonly best: WrittenMove;
  /** In points. */
  readonly loss: number;
  readonly parts: Parts;
  /** `best`, and then the best play to the round's end. */
  readonly line: readonly WrittenMove[];
}

/** It blocks for some seconds, and tells `onProgress` how many moves are done. `nodes` is as for `analyze`. */
export function reviewGame(
  transcript: Transcript,
  nodes?: number,
  onProgress?: (done: number, total: number) => void,
): { moves: ReviewedMove[] } {
  const moves = turnsOf(transcript).filter(({ played }) => played).map(({ state, played }, i, all) => {
    const { round, turn: seat } = state, { loss, line, comparison } = analyze(state, played, nodes);
    onProgress?.(i + 1, all.length);
    return {
      round,
      seat,
      move: toWrittenMove(played!, seat),
      best: toWrittenMove(line[0], seat),
      loss,
      parts: loss > 0 ? comparison!.parts : NO_PARTS,
      line: line.map((move, step) => toWrittenMove(move, (seat + step) % transcript.players)),
    };
  });
  return { moves };
}
