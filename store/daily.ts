/** The daily board: each player's streak, and everyone's histogram. */
import { DAY_MS } from "../engine/flood/daily.ts";
import type { DailyStanding } from "../engine/flood/result.ts";
import type { Db, Transaction } from "./db.ts";
import { type FloodGame, gameId } from "./games.ts";
import { recordKey } from "./keys.ts";

/** Days in one row of the streak calendar, a string with "1" for each day that counts. */
const PAGE_DAYS = 1000;

/** A player's first game on a day's board. */
interface FirstGame {
  game: string;
  counted: boolean;
}

const dayNumber = (time: number): number => Math.floor(time / DAY_MS);

export async function markStreakDay(tx: Transaction, player: string, date: string): Promise<void> {
  const day = dayNumber(Date.parse(date));
  const key = recordKey(player, "streak", Math.floor(day / PAGE_DAYS));
  const page = [...await tx.peek<string>(key) ?? "0".repeat(PAGE_DAYS)];
  tx.set(key, page.with(day % PAGE_DAYS, "1").join(""));
}

/** Notes a player's first game of a day. It enters the histogram if it is `live` and had no help. */
export async function noteFirstGame(
  tx: Transaction,
  player: string,
  date: string,
  game: FloodGame,
  live: boolean,
): Promise<void> {
  const key = recordKey(player, "daily", date);
  if (await tx.peek(key)) return;
  const counted = live && game.won && !game.assisted && game.undos === 0;
  tx.set(key, { game: gameId(game), counted } satisfies FirstGame);
  if (counted) tx.increment(["histogram", date, game.moves.length]);
}

/** Carries over that a merged record's game of `date` is in the histogram. */
export async function moveFirstGame(tx: Transaction, from: string, to: string, date: string): Promise<void> {
  const moved = await tx.peek<FirstGame>(recordKey(from, "daily", date));
  const key = recordKey(to, "daily", date);
  if (moved?.counted && !(await tx.peek<FirstGame>(key))?.counted) tx.set(key, moved);
}

/** The run of days that reaches today or yesterday, and the longest run ever. */
export async function readStreak(db: Db, player: string): Promise<{ current: number; longest: number }> {
  const today = dayNumber(Date.now());
  const pages = await db.list<string>(recordKey(player, "streak"), { limit: 100 });
  let current = 0, longest = 0, run = 0, runEnd = -1;
  for (const { key, value } of pages) {
    for (const { index, 0: days } of value.matchAll(/1+/g)) {
      const first = Number(key.at(-1)) * PAGE_DAYS + index;
      run = (first === runEnd ? run : 0) + days.length;
      runEnd = first + days.length;
      longest = Math.max(longest, run);
      if (runEnd >= today) current = run;
    }
  }
  return { current, longest };
}

/** `counted` is about the game with the ID `game`, or without one, about the player's first. */
export async function readStanding(
  db: Db,
  player: string,
  date: string,
  game?: string,
): Promise<DailyStanding> {
  const [streak, first, bars] = await Promise.all([
    readStreak(db, player),
    db.get<FirstGame>(recordKey(player, "daily", date)),
    db.list<Deno.KvU64>(["histogram", date], { limit: 2000 }),
  ]);
  return {
    streak: streak.current,
    histogram: Object.fromEntries(bars.map(({ key, value }) => [key.at(-1), Number(value.value)])),
    counted: first !== null && first.counted && (game ?? first.game) === first.game,
  };
}
