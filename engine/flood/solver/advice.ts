/** A hint that tells the truth: the color to play, or else that par is out of reach, and since when. */
import type { Coach } from "./coach.ts";

export interface DeadEnd {
  /** Whether it is proven that no line wins from here, and not only that none was found. */
  proven: boolean;
  /** The last step of the game from which a win is known. Missing if there is none, even from the start. */
  back?: number;
}

/** It has one or the other, or neither on a finished board. */
export interface Advice {
  color?: number;
  deadEnd?: DeadEnd;
}

export function advise(coach: Coach, par: number | null, moves: string): Advice {
  const canWin = (step: number): boolean =>
    par === null || step + coach.line(moves.slice(0, step)).moves.length <= par;
  if (canWin(moves.length)) return { color: coach.hint(moves) ?? undefined };

  // A game that can be won from one step could be won from every step before it.
  let alive = -1, dead = moves.length;
  while (dead - alive > 1) {
    const step = (alive + dead) >> 1;
    if (canWin(step)) alive = step;
    else dead = step;
  }
  const proven = moves.length + coach.line(moves).lowerBound > par!;
  return { deadEnd: { proven, back: alive < 0 ? undefined : alive } };
}
