/** Gathers a player's day. Every page asks for it, so it takes two round trips to KV: lists, then what they name. */
import { addDays, dateIn } from "../../engine/flood/daily.ts";
import { dayPuzzlePath } from "../../engine/today/puzzle.ts";
import { companyOf, type DayBoard, type Today } from "../../engine/today/today.ts";
import type { Db } from "../../store/db.ts";
import { entryIn, readEntryRows } from "../../store/flood/entries.ts";
import { readStreak } from "../../store/flood/streaks.ts";
import { readGroups } from "../../store/groups/memberships.ts";
import { idsOf } from "../../store/player/players.ts";
import { readListedTables } from "../../store/tables/lists.ts";
import { summariesOf } from "../groups/list.ts";
import type { RequestState } from "../http/state.ts";
import { viewsOf } from "../tables/lobby.ts";
import { dayPuzzleJob } from "./jobs.ts";

async function readDayBoard(db: Db, player: string, path: string): Promise<DayBoard> {
  const entry = entryIn((await readEntryRows(db, [player], path))[0], path);
  return { path, moves: entry?.moves?.length ?? null, assisted: !!entry?.moves && entry.assisted };
}

export async function readToday(state: RequestState): Promise<Today> {
  const { db, zone } = state, date = dateIn(zone, Date.now());
  const puzzlePath = dayPuzzlePath(date, await state.share.runCached(dayPuzzleJob, date, "quick", date));
  const [streak, daily, puzzle, { tables }, { groups }] = await state.caller.readOwn((id, player) =>
    Promise.all([
      readStreak(db, id, zone),
      readDayBoard(db, id, `/daily/${date}`),
      readDayBoard(db, id, puzzlePath),
      readListedTables(db, idsOf(player)),
      readGroups(db, player),
    ])
  );
  const caller = idsOf(await state.caller.player());
  const company = companyOf(await viewsOf(state, tables, caller), summariesOf(groups, caller));
  const streakDays = Array.from({ length: 7 }, (_, i) => addDays(date, i - 6)).filter(streak.has);
  return { date, now: Date.now(), streak: streak.current, streakDays, daily, puzzle, ...company };
}
