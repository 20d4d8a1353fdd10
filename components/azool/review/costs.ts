/** What the review's views make of each move's loss. */
import type { Turn } from "../../../engine/azool/game.ts";
import { holderAt, moverOf, type Occupant } from "../../site/occupants.ts";
import { sayNumber } from "../../../words/intl.ts";

/** Colors for the seats in the chart, which suit both themes. */
export const SEAT_COLORS = ["var(--focus)", "var(--bad)", "var(--good)", "var(--muted)"];

/** The steps of a seat's moves, by the name of who made them. Its first holder comes first. */
export function stepsByMover(turns: readonly Turn[], player: Occupant, seat: number): Map<string, number[]> {
  const steps = new Map<string, number[]>([[holderAt(player, -1).name, []]]);
  turns.forEach(({ state, played }, step) => {
    if (!played || state.turn !== seat) return;
    const { name } = moverOf(player, step);
    steps.set(name, [...steps.get(name) ?? [], step]);
  });
  return steps;
}

/** Such as "3.5", or "2" for a value that is exact. */
export function pointsText(points: number, exact = false): string {
  const digits = exact ? 0 : 1;
  return sayNumber(points, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** The same, with a sign. */
export function leadText(points: number, exact = false): string {
  const size = pointsText(Math.abs(points), exact);
  return points === 0 ? size : `${points < 0 ? "−" : "+"}${size}`;
}
