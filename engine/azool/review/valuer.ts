/** What the review's three searches have in common. */
import { MOVE_MASK, type Position } from "../bots/position.ts";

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
  /** A valued move, and then the best play to the round's end. It searches on, so ask for values first. */
  line(valued: Valued): number[];
}

/** Adding 0 turns -0 into 0. A complete row, which breaks a tie, is worth too little to the search to show. */
export function tenths(points: number): number {
  return Math.sign(points) * Math.round(10 * Math.abs(points)) / 10 + 0;
}

/** Plays `first`, then what `next` gives until the round is over, and takes it all back. Returns the moves. */
export function playLine(position: Position, first: number, next: () => number): number[] {
  position.play(first & MOVE_MASK);
  const rest = position.left > 0 ? playLine(position, next(), next) : [];
  position.undo(first & MOVE_MASK);
  return [first, ...rest];
}

/** The best few for `seat`. Of equal moves, the earlier stays ahead. */
export function bestOf(moves: readonly Valued[], seat: number): Valued[] {
  return moves.toSorted((a, b) => b.leads[seat] - a.leads[seat]).slice(0, CHOICES);
}
