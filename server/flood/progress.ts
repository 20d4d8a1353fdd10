/** Where the caller stands on the ladder and in the puzzles. */
import type { FreshContext } from "$fresh/server.ts";
import { LAST_LEVEL, LEVELS, lowestOpenLevel } from "../../engine/flood/ladder.ts";
import { gradeOf, type Solved } from "../../engine/flood/puzzles.ts";
import { StoreUnavailable } from "../../store/db.ts";
import { type FloodTotals, newTally } from "../../store/flood/record.ts";
import { readTotals } from "../../store/record/records.ts";
import { logFailure } from "../http/failures.ts";
import type { RequestState } from "../http/state.ts";

export interface Progress {
  /** The lowest level not yet won, or the last once all are. */
  level: number;
  finished: boolean;
  /** The highest open grade of puzzle. */
  grade: number;
  /** Distinct flood games recorded, on the ladder or off it. */
  played: number;
  wins: number;
  /** The sum over the levels. */
  stars: number;
  /** Every level, in order. `best` is of the unassisted wins. */
  levels: { level: number; won: boolean; best: number | null; stars: number }[];
  /** The wins that open grades. */
  solved: Solved;
}

export function progressOf(totals: FloodTotals): Progress {
  const levels = LEVELS.map((level) => {
    const { wins, unassisted, stars } = totals.levels[level] ?? newTally();
    return { level, won: wins > 0, best: unassisted?.best ?? null, stars };
  });
  const open = lowestOpenLevel(levels.filter(({ won }) => won).map(({ level }) => level));
  return {
    level: open ?? LAST_LEVEL,
    finished: open === undefined,
    grade: gradeOf(totals.solved ?? {}),
    played: totals.played,
    wins: totals.wins,
    stars: levels.reduce((sum, { stars }) => sum + stars, 0),
    levels,
    solved: totals.solved ?? {},
  };
}

export async function readProgress(state: RequestState): Promise<Progress> {
  return progressOf(await state.caller.readOwn((player) => readTotals(state.db, player)));
}

export async function readSolved(state: RequestState): Promise<Solved> {
  return (await readProgress(state)).solved;
}

/** Undefined without KV, when there is still a game to play. */
export async function progressToDealBy(
  req: Request,
  ctx: FreshContext<RequestState>,
): Promise<Progress | undefined> {
  try {
    return await readProgress(ctx.state);
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    logFailure(req, ctx, 302, error);
  }
}
