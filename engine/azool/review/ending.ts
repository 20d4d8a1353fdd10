/** A line of play followed to the round's end, and what it leaves each seat with. */
import { applyMove, type Move } from "../moves.ts";
import { scoreRound, type Standing, standings, type WallStep } from "../scoring.ts";
import type { State } from "../state.ts";
import { sum } from "../tiles.ts";

/** A seat's points at the round's end. `bonus` is for all that its wall has completed, paid yet or not. */
export interface Earnings extends Standing {
  readonly tiles: readonly WallStep[];
  readonly wall: number;
  /** Not above 0. A score stops at 0, so the floor may take less than it shows. */
  readonly floor: number;
}

export interface Ending {
  /** Each move of the line, with the position in which it is made. */
  readonly plays: readonly { readonly before: State; readonly move: Move }[];
  /** Once the round is scored. */
  readonly state: State;
  readonly seats: readonly Earnings[];
}

/** `line` must take the round's last tile. */
export function endingOf(start: State, line: readonly Move[]): Ending {
  let drafted = start;
  const plays = line.map((move) => {
    const before = drafted;
    drafted = applyMove(before, move);
    return { before, move };
  });
  const { state, steps } = scoreRound(drafted);
  const seats = standings(state).map((standing, seat) => {
    const tiles = steps.filter((step): step is WallStep => step.kind === "wall" && step.seat === seat);
    const wall = sum(tiles.map(({ points }) => points));
    return { ...standing, tiles, wall, floor: standing.score - start.boards[seat].score - wall };
  });
  return { plays, state, seats };
}

/** The seat other than `seat` that has the most points. */
export function leadingRival({ seats }: Ending, seat: number): number {
  const rivals = [...seats.keys()].filter((other) => other !== seat);
  return rivals.reduce((a, b) => seats[b].total > seats[a].total ? b : a);
}
