/** The seeds whose boards are proven fair. */
import type { Random } from "../random.ts";
import { GAPS } from "./fair-seeds.ts";

export const STOCK_SIZE: number = GAPS.length;

/** The seed at `index` in the stock. */
export function fairSeed(index: number): string {
  return String(GAPS.slice(0, index + 1).reduce((seed, gap) => seed + gap));
}

/** The seed of a board on which perfect play draws. */
export function dealSeed(random: Random = (bound) => Math.floor(Math.random() * bound)): string {
  return fairSeed(random(STOCK_SIZE));
}
