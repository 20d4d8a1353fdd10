/** Each player's streak on the daily board: a character a day, and the time zone of the latest day won. */
import { addDays, dateIn, DAY_MS } from "../../engine/flood/daily.ts";
import { daysLost, isInTime, MOST_SKIPPED } from "../../engine/flood/streak.ts";
import type { Db, Key, Transaction } from "../db.ts";
import type { FloodGame } from "./game.ts";
import { recordKey } from "../record/keys.ts";

const PAGE_DAYS = 1000;
const MISSED = "0";
const WON = "1";
/** Lost to travel: it adds nothing to a run, and does not end it. */
const SKIPPED = "-";
const RUNS = /[1-]+/g;

/** The latest day whose zone is known. A file knows none, and a streak with no such row was kept in UTC. */
interface LastWin {
  date: string;
  zone?: string;
}

/** A game on the board of `date`, just delivered from `zone`. */
export interface DailyPlay {
  date: string;
  startedAt: number;
  zone: string;
}

export interface Streak {
  /** The run of days that can still be continued. */
  current: number;
  longest: number;
  /** Whether the board of `date` counted. */
  has(date: string): boolean;
}

const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;
const pageNumber = (date: string): number => Math.floor(dayNumber(date) / PAGE_DAYS);
const placeOf = (date: string): number => dayNumber(date) - pageNumber(date) * PAGE_DAYS;
const pageKey = (player: string, date: string): Key => recordKey(player, "streak", pageNumber(date));
const zoneKey = (player: string): Key => recordKey(player, "zone");

/** A journey is only believed from a place that is known. */
const zoneBefore = (last: LastWin | null, present: string): string => last ? last.zone ?? present : "UTC";

/** The rows that a win on `date` can read or mark. */
export function streakKeys(player: string, date: string): Key[] {
  return [zoneKey(player), pageKey(player, date), pageKey(player, addDays(date, -1 - MOST_SKIPPED))];
}

/** Decides what an unassisted win does for the streak. */
export async function judgeStreakDay(
  tx: Transaction,
  player: string,
  { date, startedAt, zone }: DailyPlay,
): Promise<Pick<FloodGame, "streak" | "skipped" | "zone">> {
  const now = Date.now();
  const before = Array.from({ length: MOST_SKIPPED + 1 }, (_, i) => addDays(date, -1 - i));
  const [last, pages] = await Promise.all([
    tx.peek<LastWin>(zoneKey(player)),
    tx.peekMany<string>(before.map((day) => pageKey(player, day))),
  ]);
  const lastZone = zoneBefore(last, zone);
  /** How many days are missing since the last one won, or -1 if that is too long ago to matter. */
  const gap = before.findIndex((day, i) => pages[i]?.[placeOf(day)] === WON);

  // A win that waited for a network may have been played before the journey.
  if (!isInTime(date, startedAt, zone, now)) {
    return { streak: gap === 0 && isInTime(date, startedAt, lastZone, now) };
  }
  const today = dateIn(zone, now);
  const traveled = gap > 0 && gap <= daysLost(lastZone, zone, now) && date <= today;
  // Only a win that arrives on its day shows where that day was spent.
  return { streak: true, skipped: traveled ? gap : undefined, zone: date >= today ? zone : undefined };
}

/** Marks `date` as won, and the `skipped` days before it as lost to travel. Doing so twice changes nothing. */
export async function markStreakDay(
  tx: Transaction,
  player: string,
  date: string,
  { skipped = 0, zone }: Pick<FloodGame, "skipped" | "zone">,
): Promise<void> {
  const last = await tx.peek<LastWin>(zoneKey(player));
  if (!last?.zone || (zone && last.date <= date)) tx.set(zoneKey(player), { date, zone } satisfies LastWin);
  for (let back = 0; back <= skipped; back++) {
    const day = addDays(date, -back), key = pageKey(player, day);
    const page = [...await tx.peek<string>(key) ?? MISSED.repeat(PAGE_DAYS)];
    if (page[placeOf(day)] !== WON) tx.set(key, page.with(placeOf(day), back ? SKIPPED : WON).join(""));
  }
}

/** The streak of a player who is now in `zone`. */
export async function readStreak(db: Db, player: string, zone: string): Promise<Streak> {
  const [rows, last] = await Promise.all([
    db.list<string>(recordKey(player, "streak"), { limit: 100 }),
    db.get<LastWin>(zoneKey(player)),
  ]);
  const pages = new Map(rows.map(({ key, value }) => [Number(key.at(-1)), value]));
  const now = Date.now();
  const firstOpenDay = dayNumber(dateIn(zone, now)) - daysLost(zoneBefore(last, zone), zone, now);
  let current = 0, longest = 0, run = 0, runEnd = -1;
  for (const [number, page] of pages) {
    for (const { index, 0: days } of page.matchAll(RUNS)) {
      const first = number * PAGE_DAYS + index;
      run = (first === runEnd ? run : 0) + days.replaceAll(SKIPPED, "").length;
      runEnd = first + days.length;
      longest = Math.max(longest, run);
      // Tomorrow's board, won early, is a second run until today's joins the two.
      if (runEnd >= firstOpenDay) current = Math.max(current, run);
    }
  }
  return { current, longest, has: (date) => pages.get(pageNumber(date))?.[placeOf(date)] === WON };
}
