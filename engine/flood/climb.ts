/** Where a device stands on the ladder. The server, a page and the offline shell all answer by the rules here. */
import { LAST_LEVEL, LEVELS } from "./ladder.ts";

/** `current` holds the game in progress at the player's own level, and `aside` the latest at any other. */
const SLOTS = ["current", "aside"] as const;
type Slot = typeof SLOTS[number];

/** A climb as a device keeps it. Each slot has the address of its game. */
interface WrittenClimb extends Partial<Record<Slot, string>> {
  /** A character for each level: its stars, or `-` if it is not won. */
  ladder?: string;
  /** Wins that the server may lack, with their stars, as `6-3.7-1`. */
  unsent?: string;
}

interface GameInProgress {
  level: number;
  path: string;
  /** The path, with the position as its query for a game played by forms, which nothing else keeps. */
  address: string;
}

export interface Climb extends Partial<Record<Slot, GameInProgress>> {
  /** The stars of each level won. */
  won: Map<number, number>;
}

export function makeLadder(levels: { won: boolean; stars: number }[]): string {
  return levels.map(({ won, stars }) => won ? stars : "-").join("");
}

const GAME_ADDRESS = /^(\/level\/([1-9]\d?)\/[a-z\d-]{1,64})(\?moves=[0-5]{1,47}(&undos=1)?)?$/;

/** Anyone can write what a device keeps, so it is checked. */
function parseGame(text = ""): GameInProgress | undefined {
  const [address, path, level] = GAME_ADDRESS.exec(text) ?? [];
  return address && LEVELS.includes(Number(level)) ? { level: Number(level), path, address } : undefined;
}

export function parseClimb({ ladder = "", unsent = "", current, aside }: WrittenClimb): Climb {
  const won = new Map<number, number>();
  LEVELS.forEach((level, i) => {
    const stars = /[0-3]/.exec(ladder.charAt(i))?.[0] ?? new RegExp(`\\b${level}-([0-3])`).exec(unsent)?.[1];
    if (stars) won.set(level, Number(stars));
  });
  return { won, current: parseGame(current), aside: parseGame(aside) };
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
 * The slots that a move on a ladder board changes, with "" for one to empty. `address` leads back to the game, and
 * is undefined if the game is over or back at its start.
 */
export function slotsAfterMove(
  climb: Climb,
  { level, path }: { level: number; path: string },
  address: string | undefined,
): [slot: Slot, address: string][] {
  const keeper: Slot = (ownLevel(climb) ?? level) === level ? "current" : "aside";
  return SLOTS.flatMap((slot): [Slot, string][] => {
    if (address && slot === keeper) return climb[slot]?.address === address ? [] : [[slot, address]];
    return climb[slot]?.path === path ? [[slot, ""]] : [];
  });
}
