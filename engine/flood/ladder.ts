/** The ladder: its levels, their par, and the stars that a win earns. */
export const FIRST_LEVEL = 4;
export const LAST_LEVEL = 24;
export const LEVELS: readonly number[] = Array.from(
  { length: LAST_LEVEL - FIRST_LEVEL + 1 },
  (_, i) => FIRST_LEVEL + i,
);

export function parOf(level: number): number {
  return 2 * level;
}

/** The lowest level not yet won, or undefined once all are. */
export function lowestOpenLevel(won: readonly number[]): number | undefined {
  return LEVELS.find((level) => !won.includes(level));
}

/** The most moves that earn two stars: 12% over the target, rounded up. */
function twoStarLimit(target: number): number {
  return target + Math.ceil(target * 12 / 100);
}

/** The stars for an unassisted win. */
export function starsFor(moves: number, target: number): number {
  return moves <= target ? 3 : moves <= twoStarLimit(target) ? 2 : 1;
}

/** Of the levels `won`, each with its stars, those that lack some. Lowest first. */
export function levelsWithStarsLeft(won: Map<number, number>): number[] {
  return LEVELS.filter((level) => (won.get(level) ?? 3) < 3);
}
