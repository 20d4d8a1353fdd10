/** A game as the decisions that were made in it. */
import { replay } from "../game.ts";
import type { Move } from "../moves.ts";
import type { Transcript } from "../transcript.ts";
import type { State } from "../state.ts";

export interface Turn {
  readonly state: State;
  /** Left out where an unfinished game stops. */
  readonly played?: Move;
}

/** Each position in which a seat was to move. The one at index `i` follows `i` moves. */
export function turnsOf(record: Transcript): Turn[] {
  return replay(record).flatMap(({ state }, i, steps) => {
    if (state.phase !== "draft") return [];
    const next = steps[i + 1];
    return [next?.kind === "move" ? { state, played: next.move } : { state }];
  });
}
