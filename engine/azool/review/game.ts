/** A whole game, reviewed in one go. */
import { type GameRecord, type RecordMove, toRecordMove } from "../transcript.ts";
import { analyze } from "./analysis.ts";
import { turnsOf } from "./turns.ts";

export interface ReviewedMove {
  /** From 1. */
  readonly round: number;
  readonly seat: number;
  readonly move: RecordMove;
  readonly best: RecordMove;
  /** In points. */
  readonly loss: number;
}

/** It blocks for some seconds. `nodes` is as for `analyze`. */
export function reviewGame(record: GameRecord, nodes?: number): { moves: ReviewedMove[] } {
  const moves = turnsOf(record).flatMap(({ state, played }) => {
    if (!played) return [];
    const { round, turn: seat } = state, { choices, loss } = analyze(state, played, nodes);
    return [{
      round,
      seat,
      move: toRecordMove(played, seat),
      best: toRecordMove(choices[0].move, seat),
      loss,
    }];
  });
  return { moves };
}
