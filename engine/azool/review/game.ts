/** A whole game, reviewed in one go. */
import { toWrittenMove, type Transcript, type WrittenMove } from "../transcript.ts";
import { analyze } from "./analysis.ts";
import { turnsOf } from "./turns.ts";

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
export function reviewGame(record: Transcript, nodes?: number): { moves: ReviewedMove[] } {
  const moves = turnsOf(record).flatMap(({ state, played }) => {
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
