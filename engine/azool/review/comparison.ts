/** Why one move is better than another: both are played out to the round's end, and the two endings compared. */
import type { Move } from "../moves.ts";
import type { State } from "../state.ts";
import { type Cause, causeOf, largest, type Prospect, prospectOf, type RoundPart } from "./cause.ts";
import { endingOf, leadingRival } from "./ending.ts";
import { tenths } from "./valuer.ts";

/** The points that the better move gains, by where. They add up to the loss, and any may be below 0. */
export interface Parts {
  /** The mover's own, by the round's end. */
  readonly wall: number;
  readonly floor: number;
  readonly bonus: number;
  /** How many fewer the leading rival has by then. */
  readonly rival: number;
  /** The rest of the loss: what the search expects beyond these two endings. */
  readonly later: number;
}

export const NO_PARTS: Parts = { wall: 0, floor: 0, bonus: 0, rival: 0, later: 0 };
export const PARTS = Object.keys(NO_PARTS) as (keyof Parts)[];
const ROUND_PARTS: readonly RoundPart[] = ["wall", "floor", "bonus"];

/** The largest part, and what causes it. Floor points that no one move accounts for have no cause. */
export type Reason =
  | { readonly part: RoundPart; readonly points: number; readonly cause?: Cause }
  /** `points` is how many more that seat makes after the worse move. */
  | { readonly part: "rival"; readonly points: number; readonly seat: number; readonly cause?: Cause }
  | { readonly part: "later"; readonly points: number; readonly prospect: Prospect };

export interface Comparison {
  /** The mover. */
  readonly seat: number;
  /** Each of the two moves, and then the best play to the round's end. */
  readonly better: readonly Move[];
  readonly worse: readonly Move[];
  readonly loss: number;
  readonly parts: Parts;
  readonly reason: Reason;
}

/** `loss`, which must be above 0, is by how much the search values the first move of `better` over that of `worse`. */
export function compare(
  state: State,
  better: readonly Move[],
  worse: readonly Move[],
  loss: number,
): Comparison {
  const seat = state.turn, good = endingOf(state, better), bad = endingOf(state, worse);
  const gain = (part: RoundPart, of: number): number => good.seats[of][part] - bad.seats[of][part];
  const leader = leadingRival(bad, seat);
  const [wall, floor, bonus] = ROUND_PARTS.map((part) => gain(part, seat));
  const rival = bad.seats[leader].total - good.seats[leadingRival(good, seat)].total;
  const parts = { wall, floor, bonus, rival, later: tenths(loss - wall - floor - bonus - rival) };

  function reasonFor(part: keyof Parts): Reason {
    const points = parts[part];
    if (part === "later") return { part, points, prospect: prospectOf(state, leader, good, bad) };
    if (part !== "rival") return { part, points, cause: causeOf(part, seat, good, bad) };
    return {
      part,
      points: bad.seats[leader].total - good.seats[leader].total,
      seat: leader,
      cause: causeOf(largest(ROUND_PARTS, (part) => -gain(part, leader)), leader, bad, good),
    };
  }

  return { seat, better, worse, loss, parts, reason: reasonFor(largest(PARTS, (part) => parts[part])) };
}
