/** Where the caller stands on the ladder and on the daily board. */
import { LAST_LEVEL, LEVELS, lowestOpenLevel } from "../../engine/flood/ladder.ts";
import type { DailyStanding } from "../../engine/flood/result.ts";
import { readStanding } from "../../store/daily.ts";
import { newTally, type Totals } from "../../store/games.ts";
import { readTotals } from "../../store/records.ts";
import { findBoard } from "./boards.ts";
import type { RequestState } from "../http/state.ts";

export interface Progress {
  /** The lowest level not yet won, or the last once all are. */
  level: number;
  finished: boolean;
  /** Distinct flood games recorded, on the ladder or off it. */
  played: number;
  wins: number;
  /** The sum over the levels. */
  stars: number;
  /** Every level, in order. */
  levels: { level: number; won: boolean; best: number | null; stars: number }[];
}

export function progressOf(totals: Totals): Progress {
  const levels = LEVELS.map((level) => {
    const { wins, best, stars } = totals.levels[level] ?? newTally();
    return { level, won: wins > 0, best, stars };
  });
  const open = lowestOpenLevel(levels.filter(({ won }) => won).map(({ level }) => level));
  return {
    level: open ?? LAST_LEVEL,
    finished: open === undefined,
    played: totals.played,
    wins: totals.wins,
    stars: levels.reduce((sum, { stars }) => sum + stars, 0),
    levels,
  };
}

export async function readProgress(state: RequestState): Promise<Progress> {
  return progressOf(await readTotals(state.db, (await state.player()).id));
}

/** `counted` says whether the caller's first game of that day is in the histogram. */
export async function readDailyStanding(state: RequestState, date: string): Promise<DailyStanding> {
  const day = findBoard(`/daily/${date}`).path.slice("/daily/".length);
  return readStanding(state.db, (await state.player()).id, day);
}
