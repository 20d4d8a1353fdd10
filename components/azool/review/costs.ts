/** What the review's views make of each move's loss. */
import type { ReviewRun } from "../../../browser/azool/review.ts";

/** A smaller loss is within what the search itself may be out by. */
export const SLIP = 1;
const COSTLIEST = 3;

/** Colors for the seats in the chart, which suit both themes. */
export const SEAT_COLORS = ["var(--focus)", "var(--bad)", "var(--good)", "var(--muted)"];

export interface Cost {
  /** How many moves came before. */
  readonly step: number;
  readonly loss: number;
}

/** A seat's moves that have been studied so far. */
export function costsOf({ turns, analyses }: ReviewRun, seat: number): Cost[] {
  return analyses.value.flatMap((analysis, step) =>
    analysis?.played && turns[step].state.turn === seat ? { step, loss: analysis.loss } : []
  );
}

export function costliest(costs: readonly Cost[]): Cost[] {
  return costs.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss).slice(0, COSTLIEST);
}

/** Such as "+3.5", or "−2" for a value that is exact. */
export function leadText(points: number, exact = false): string {
  const size = Math.abs(points).toFixed(exact ? 0 : 1);
  return points === 0 ? size : `${points < 0 ? "−" : "+"}${size}`;
}
