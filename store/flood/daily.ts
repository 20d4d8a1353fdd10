/** The daily board's histogram of everyone's first games, and where a player stands in it. */
import { type Attempt, isUnaided, type Play, rate } from "../../engine/flood/attempt.ts";
import type { DailyGame, DailyStanding } from "../../engine/flood/result.ts";
import type { Db, Transaction } from "../db.ts";
import { readStreak } from "./streaks.ts";

export function countInHistogram(tx: Transaction, date: string, moves: number, sign: 1 | -1 = 1): void {
  tx.increment(["histogram", date, moves], sign);
}

function describe(first: Play): DailyGame {
  // An unaided first game goes uncounted only when it comes from a file.
  return { ...rate(first), histogram: first.counted ? "in" : isUnaided(first) ? "restored" : "out" };
}

/** An `attempt` that is still being read takes no round trip of its own. */
export async function readStanding(
  db: Db,
  { player, date, zone }: { player: string; date: string; zone: string },
  attempt: Attempt | Promise<Attempt>,
): Promise<DailyStanding> {
  const [streak, { first }, bars] = await Promise.all([
    readStreak(db, player, zone),
    attempt,
    db.list<Deno.KvU64>(["histogram", date], { limit: 2000 }),
  ]);
  return {
    streak: streak.current,
    histogram: Object.fromEntries(
      bars.filter(({ value }) => value.value > 0).map(({ key, value }) => [key.at(-1), Number(value.value)]),
    ),
    counted: first?.counted ?? false,
    first: first && describe(first),
  };
}
