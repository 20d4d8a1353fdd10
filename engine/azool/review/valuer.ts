/** What the review's three searches have in common. */
import type { Position } from "../bots/position.ts";

/** How many moves a review offers at each step. */
export const CHOICES = 3;

export interface Valued {
  /** As `Position` lists it. */
  readonly listed: number;
  /** By seat: the points by which it is expected to end ahead of its best rival, after this move. */
  readonly leads: readonly number[];
  /** Whether the search saw the end of the round wherever it mattered. */
  readonly solved: boolean;
}

/** A search that has found the best moves of a position, and can value any other as thoroughly. */
export interface Valuer {
  readonly position: Position;
  /** At most `CHOICES`, the best first. */
  readonly best: readonly Valued[];
  value(listed: number): Valued;
}

/** The best few for `seat`. Of equal moves, the earlier stays ahead. */
export function bestOf(moves: readonly Valued[], seat: number): Valued[] {
  return moves.toSorted((a, b) => b.leads[seat] - a.leads[seat]).slice(0, CHOICES);
}
