/**
 * Where a device stands on the ladder. It is kept in cookies, so that the server, a page and the offline shell all
 * answer by the rules here, without reading KV.
 *
 * | Cookie    | Holds                                                 | Written by                            |
 * | --------- | ----------------------------------------------------- | ------------------------------------- |
 * | `ladder`  | A character a level: its stars, or `-` if not won     | Whichever side has read the record    |
 * | `unsent`  | Wins that the server may lack: `6-3.7-1`, with stars  | The browser, until its outbox empties |
 * | `current` | The address of the game in progress at the own level  | A move                                |
 * | `aside`   | The same for the latest game at any other level       | A move                                |
 */
import { LAST_LEVEL, LEVELS } from "./ladder.ts";

const GAME_COOKIES = ["current", "aside"] as const;
export const CLIMB_COOKIES = ["ladder", "unsent", ...GAME_COOKIES] as const;
type GameCookie = typeof GAME_COOKIES[number];

interface GameInProgress {
  level: number;
  path: string;
  /** The path, with the position as its query for a game played by forms, which nothing else keeps. */
  address: string;
}

export interface Climb extends Partial<Record<GameCookie, GameInProgress>> {
  /** The stars of each level won. */
  won: Map<number, number>;
}

/** The value of the `ladder` cookie. */
export function makeLadder(levels: { won: boolean; stars: number }[]): string {
  return levels.map(({ won, stars }) => won ? stars : "-").join("");
}

const GAME_ADDRESS = /^(\/level\/([1-9]\d?)\/[a-z\d-]{1,64})(\?moves=[0-5]{1,47}(&undos=1)?)?$/;

/** Anyone can write a cookie, so it is checked. */
function parseGame(text = ""): GameInProgress | undefined {
  const [address, path, level] = GAME_ADDRESS.exec(text) ?? [];
  return address && LEVELS.includes(Number(level)) ? { level: Number(level), path, address } : undefined;
}

export function readClimb(cookie: (name: string) => string | undefined): Climb {
  const ladder = cookie("ladder") ?? "", unsent = cookie("unsent") ?? "";
  const won = new Map<number, number>();
  LEVELS.forEach((level, i) => {
    const stars = /[0-3]/.exec(ladder.charAt(i))?.[0] ?? new RegExp(`\\b${level}-([0-3])`).exec(unsent)?.[1];
    if (stars) won.set(level, Number(stars));
  });
  return { won, current: parseGame(cookie("current")), aside: parseGame(cookie("aside")) };
}

/** The lowest level not yet won, or undefined once all are. */
export function ownLevel({ won }: Climb): number | undefined {
  return LEVELS.find((level) => !won.has(level));
}

/** The address of the game in progress at `level`, if there is one. */
export function gameAt({ current, aside }: Climb, level: number): string | undefined {
  return [current, aside].find((game) => game?.level === level)?.address;
}

/** The game in progress at `level`, or else the path that deals a new one. */
export function levelPath(climb: Climb, level: number): string {
  return gameAt(climb, level) ?? `/level/${level}`;
}

/** Where `/` leads: the address of a game in progress, or else the level to deal. It never goes back down the ladder. */
export function home(climb: Climb): string | number {
  const { won, current } = climb, level = ownLevel(climb);
  if (current && (level === undefined || !won.has(current.level))) return current.address;
  return level === undefined ? LAST_LEVEL : gameAt(climb, level) ?? level;
}

/** The next level above `level` that is not won, wrapping to the lowest. Undefined once all the others are won. */
export function levelAfter(level: number, isWon: (level: number) => boolean): number | undefined {
  const open = LEVELS.filter((other) => other !== level && !isWon(other));
  return open.find((other) => other > level) ?? open.at(0);
}

/**
 * The cookies that a move on a ladder board changes, with "" for one to remove. `address` leads back to the game, and
 * is undefined if the game is over or back at its start.
 */
export function cookiesAfterMove(
  climb: Climb,
  { level, path }: { level: number; path: string },
  address: string | undefined,
): [name: string, value: string][] {
  const keeper: GameCookie = (ownLevel(climb) ?? level) === level ? "current" : "aside";
  return GAME_COOKIES.flatMap((name): [string, string][] => {
    if (address && name === keeper) return climb[name]?.address === address ? [] : [[name, address]];
    return climb[name]?.path === path ? [[name, ""]] : [];
  });
}
