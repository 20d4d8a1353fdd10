/** Gathers a player's day. Every page asks for it, so it takes two round trips to KV: lists, then what they name. */
import type { Attempt } from "../../engine/flood/attempt.ts";
import { addDays, dateIn } from "../../engine/flood/daily.ts";
import { findDayPuzzle } from "../../engine/today/find-puzzle.ts";
import { type DayBoard, type Today, whatWaits } from "../../engine/today/today.ts";
import { readAttempts } from "../../store/flood/attempts.ts";
import { readStreak } from "../../store/flood/streaks.ts";
import { idsOf } from "../../store/player/players.ts";
import { readListedTables } from "../../store/tables/lists.ts";
import { readGroupsOf } from "../groups/list.ts";
import type { RequestState } from "../http/state.ts";
import { viewsOf } from "../tables/lobby.ts";

function dayBoardOf(path: string, { win }: Attempt): DayBoard {
  return { path, moves: win?.moves ?? null, assisted: win?.assisted ?? false };
}

export async function readToday(state: RequestState): Promise<Today> {
  const { db, zone } = state, date = dateIn(zone, Date.now());
  const dailyPath = `/daily/${date}`, puzzlePath = findDayPuzzle(date);
  const [streak, [daily, puzzle], { tables }, { name, ...groups }] = await state.caller.readOwn((
    id,
    player,
  ) =>
    Promise.all([
      readStreak(db, id, zone),
      readAttempts(db, id, [dailyPath, puzzlePath]),
      readListedTables(db, idsOf(player)),
      readGroupsOf(db, player),
    ])
  );
  const caller = idsOf(await state.caller.player());
  const company = { tables: await viewsOf(state, tables, caller), ...groups };
  return {
    date,
    now: Date.now(),
    streak: streak.current,
    streakDays: Array.from({ length: 7 }, (_, i) => addDays(date, i - 6)).filter(streak.has),
    daily: dayBoardOf(dailyPath, daily),
    puzzle: dayBoardOf(puzzlePath, puzzle),
    ...whatWaits(company),
    ...company,
    memberName: name,
  };
}
