/** Where a player stands on the ladder. The server, a page and the offline shell all answer by the rules here. */
import { LAST_LEVEL, LEVELS, levelsWithStarsLeft } from "./ladder.ts";

export interface Climb {
  /** The stars of each level won. */
  won: Map<number, number>;
  /** The addresses of the games in progress, latest first. */
  games: string[];
}

/** A level, a grade or free play's settings, as the path that deals such a board. Any other board stands alone. */
export function modeOf(address: string): string {
  return /^\/(level|puzzle|play)\/[^/]+/.exec(address)?.[0] ?? address.split("?")[0];
}

/** The first of `games` that is in `mode`, which may be as wide as `/play`. */
export function gameIn(games: string[], mode: string): string | undefined {
  return games.find((address) => address.startsWith(`${mode}/`));
}

/** The levels won, each with its stars. */
export function wonLevels(levels: { level: number; won: boolean; stars: number }[]): [number, number][] {
  return levels.filter(({ won }) => won).map(({ level, stars }) => [level, stars]);
}

/** The lowest level not yet won, or undefined once all are. */
export function ownLevel({ won }: Pick<Climb, "won">): number | undefined {
  return LEVELS.find((level) => !won.has(level));
}

/** The address of the game in progress at `level`, if there is one. */
export function gameAt({ games }: Climb, level: number): string | undefined {
  return gameIn(games, `/level/${level}`);
}

/** The game in progress at `level`, or else the path that deals a new one. */
export function levelPath(climb: Climb, level: number): string {
  return gameAt(climb, level) ?? `/level/${level}`;
}

/**
 * Where `/` looks for a game in progress, and the level that it deals without one: the player's own, or once every
 * level is won, the lowest with stars left.
 */
export function home({ won }: Pick<Climb, "won">): { mode: string; level: number } {
  const own = ownLevel({ won });
  if (own) return { mode: `/level/${own}`, level: own };
  return { mode: "/level", level: levelsWithStarsLeft(won).at(0) ?? LAST_LEVEL };
}

/** The next level above `level` that is not won, wrapping to the lowest. Undefined once all the others are won. */
export function levelAfter(level: number, isWon: (level: number) => boolean): number | undefined {
  const open = LEVELS.filter((other) => other !== level && !isWon(other));
  return open.find((other) => other > level) ?? open.at(0);
}
