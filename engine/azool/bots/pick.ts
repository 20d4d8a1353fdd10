import type { Random } from "../../random.ts";

/** The choice of the highest value, drawn evenly among equals. */
export function pickBest<T>(choices: readonly T[], random: Random, valueOf: (choice: T) => number): T {
  const values = choices.map(valueOf);
  const top = Math.max(...values);
  const best = choices.filter((_, i) => values[i] > top - 1e-9);
  return best[random(best.length)];
}
