/**
 * How far over target a player's unassisted wins were, through time. A row holds a UTC day by the quarter of an hour.
 * Every zone's midnight falls between two quarters, so the days can be drawn wherever the player is.
 */
import { dateIn, MINUTE_MS } from "../../engine/flood/daily.ts";
import { dateOf } from "../../engine/flood/path.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { recordKey } from "../record/keys.ts";
import type { FloodGame } from "./game.ts";

const QUARTER_MS = 15 * MINUTE_MS;

/** `over` is the sum of the wins' moves over target. */
interface Sums {
  wins: number;
  over: number;
}

/** By the number of the quarter since 1970. */
type TrendRow = Record<number, Sums>;

export interface TrendDay extends Sums {
  date: string;
}

function add({ wins, over }: Sums = { wins: 0, over: 0 }, more: Sums): Sums {
  return { wins: wins + more.wins, over: over + more.over };
}

export function trendKey(player: string, game: FloodGame): Key {
  return recordKey(player, "quarters", dateOf(game.playedAt));
}

export async function addToTrend(tx: Transaction, player: string, game: FloodGame): Promise<void> {
  const key = trendKey(player, game), row = await tx.peek<TrendRow>(key) ?? {};
  const quarter = Math.floor(game.playedAt / QUARTER_MS), over = game.moves.length - game.target;
  tx.set(key, { ...row, [quarter]: add(row[quarter], { wins: 1, over }) });
}

/** Up to `most` of the latest days in `zone` that have a win, oldest first. */
export async function readTrend(db: Db, player: string, zone: string, most: number): Promise<TrendDay[]> {
  const rows = await db.list<TrendRow>(recordKey(player, "quarters"), { limit: most + 1, reverse: true });
  const days = new Map<string, Sums>();
  for (const [quarter, sums] of rows.toReversed().flatMap(({ value }) => Object.entries(value))) {
    const date = dateIn(zone, Number(quarter) * QUARTER_MS);
    days.set(date, add(days.get(date), sums));
  }
  // Where the list was cut, its oldest day may be incomplete.
  return [...days].slice(rows.length > most ? 1 : 0).slice(-most).map(([date, sums]) => ({ date, ...sums }));
}
