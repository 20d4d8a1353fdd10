/** The levels and grades that the player has won, as the server last told them, and any won here since. */
import { type Climb, wonLevels } from "../../engine/flood/climb.ts";
import { LEVELS } from "../../engine/flood/ladder.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import { type Solved, withSolved } from "../../engine/flood/puzzles.ts";
import { waitingLetters } from "../record/outbox.ts";
import { answerTo } from "../site/request.ts";
import { getCookie, load, remove, save, setCookie } from "../site/storage.ts";
import { unfinishedPaths } from "./saved.ts";

interface Known {
  /** Each level that is won, with its stars. */
  won: [number, number][];
  solved: Solved;
}

/** The first release stored the player's level. The second had a character for each level, and the unsent wins. */
function releasedProgress(): Known {
  const won = LEVELS.flatMap((level, i): Known["won"] => {
    const stars = getCookie("ladder")?.[i]?.replace("-", "") ||
      getCookie("unsent")?.match(`\\b${level}-(\\d)`)?.[1];
    return stars || level < (load<number>("level") ?? 0) ? [[level, Number(stars) || 0]] : [];
  });
  return { won, solved: load("solved") ?? {} };
}

function known(): Known {
  return load("progress") ?? releasedProgress();
}

function keep(progress: Known): void {
  save("progress", progress);
  for (const key of ["level", "solved"]) remove(key);
  for (const name of ["ladder", "unsent", "current", "aside", "seen"]) setCookie(name, "");
}

/** The most stars that either list has for each level. */
function together(...lists: Known["won"][]): Known["won"] {
  return [...new Map(lists.flat().sort((a, b) => a[1] - b[1]))];
}

/** `heard` is the server's word on the levels, for a page that came with it. */
export function knownClimb(heard?: Known["won"]): Climb {
  const own = heard && waitingLetters().length === 0 ? [] : known().won;
  return { won: new Map(together(own, heard ?? [])), games: unfinishedPaths() };
}

export function knownSolved(): Solved {
  return known().solved;
}

/** Counts a win before the server has it, so that play goes on offline. A puzzle counts only with `stars`. */
export function noteWin({ level, grade, path }: BoardLink, stars: number): void {
  const { won, solved } = known();
  if (level) keep({ won: together(won, [[level, stars]]), solved });
  else if (grade && stars) keep({ won, solved: withSolved(solved, grade, path.split("/")[3]) });
}

/** Takes the server's word, unless it lacks a game that was finished here. Call it after the outbox was sent. */
export async function refreshProgress(): Promise<void> {
  if (waitingLetters().length > 0) return;
  const before = JSON.stringify(known());
  const heard = await answerTo<{ levels: Parameters<typeof wonLevels>[0]; solved: Solved }>("/api/progress");
  if (heard && JSON.stringify(known()) === before) {
    keep({ won: wonLevels(heard.levels), solved: heard.solved });
  }
}
