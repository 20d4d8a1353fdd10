/** What the review's views make of each move's loss. */
import type { ReviewRun } from "../../../browser/azool/review.ts";
import { holderAt, moverOf, type Occupant } from "../../site/occupants.ts";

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

/** The moves of a seat that have been studied so far, by the name of who made them. Its first holder comes first. */
export function costsByMover(
  { turns, analyses }: ReviewRun,
  player: Occupant,
  seat: number,
): Map<string, Cost[]> {
  const costs = new Map<string, Cost[]>([[holderAt(player, -1).name, []]]);
  turns.forEach(({ state, played }, step) => {
    if (!played || state.turn !== seat) return;
    const { name } = moverOf(player, step), analysis = analyses.value[step];
    costs.set(name, [...costs.get(name) ?? [], ...analysis ? [{ step, loss: analysis.loss }] : []]);
  });
  return costs;
}

/** The steps of the costliest moves that the seat's first holder made themselves. */
export function slipsOf(run: ReviewRun, players: readonly Occupant[], seat: number): number[] {
  const [own] = costsByMover(run, players[seat], seat).values();
  return costliest(own).map(({ step }) => step).sort((a, b) => a - b);
}

export function costliest(costs: readonly Cost[]): Cost[] {
  return costs.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss).slice(0, COSTLIEST);
}

/** Such as "+3.5", or "−2" for a value that is exact. */
export function leadText(points: number, exact = false): string {
  const size = Math.abs(points).toFixed(exact ? 0 : 1);
  return points === 0 ? size : `${points < 0 ? "−" : "+"}${size}`;
}
