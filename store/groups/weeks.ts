/** Reads the scores that a group shows, and with them closes its weeks. A group keeps no copy of anyone's games. */
import { type Attempt, type AttemptView, viewOfAttempt } from "../../engine/flood/attempt.ts";
import { dueTimeOfWeek } from "../../engine/flood/streak.ts";
import type { Group } from "../../engine/groups/group.ts";
import type { Score } from "../../engine/groups/view.ts";
import { closeWeek, dueWeeks, openWeek } from "../../engine/groups/weeks.ts";
import type { Key } from "../db.ts";
import { attemptKey, type AttemptRow } from "../flood/attempts.ts";

/** The first win, unless it is on the board of `date` and arrived after that week had closed. */
export function entryOf(attempt: Attempt | undefined, date: string | null): AttemptView["win"] {
  const due = date ? dueTimeOfWeek(date) : Infinity;
  return attempt?.win && attempt.win.arrivedAt < due ? viewOfAttempt(attempt).win : null;
}

export function scoreOf(entry: AttemptView["win"]): Score {
  const { moves = null, assisted = false, retried = false } = entry ?? {};
  return { moves, assisted, retried };
}

/** Monday to Sunday of the week of `date`. */
export function weekOf(row: AttemptRow | null, date: string): Score[] {
  return Array.from({ length: 7 }, (_, day) => scoreOf(entryOf(row?.[day], date)));
}

/** Opens each week of `mondays` in which a member has a win. `rows` are their attempts in those weeks. */
export function withWeeksOpened(group: Group, mondays: string[], rows: (AttemptRow | null)[]): Group {
  return mondays.filter((_, i) => rows[i]?.some((attempt) => attempt?.win))
    .reduce((opened, monday) => openWeek(opened, monday, Date.now()), group);
}

/** The group as it stands now. Every change starts from this, so that none can alter who won a week. */
export async function withWeeksClosed(
  group: Group,
  read: (keys: Key[]) => Promise<(AttemptRow | null)[]>,
): Promise<Group> {
  for (const monday of dueWeeks(group, Date.now())) {
    const rows = await read(group.members.map(({ player }) => attemptKey(player, `/daily/${monday}`)));
    group = closeWeek(group, monday, rows.map((row) => weekOf(row, monday)));
  }
  return group;
}
