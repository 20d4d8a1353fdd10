/** The sums that a record keeps over flood games. Every row that such a game changes is named here. */
import { type BoardId, dateOf, makeShape, parseBoardPath } from "../../engine/flood/path.ts";
import { type Solved, withSolved } from "../../engine/flood/puzzles.ts";
import type { Db, Key } from "../db.ts";
import { recordKey } from "../record/keys.ts";
import type { Draft, RecordKind } from "../record/kind.ts";
import { firstGameKey, moveFirstGame, noteFirstGame } from "./daily.ts";
import { entryKey, moveEntry, noteEntry } from "./entries.ts";
import { type FloodGame, identityOf, starsOf } from "./game.ts";
import { markStreakDay, streakKeys } from "./streaks.ts";

/** The sums over the games on one level, or with one set of settings. */
export interface Tally {
  played: number;
  wins: number;
  /** The moves of all the wins together. */
  moves: number;
  /** The fewest moves of any win. */
  best: number | null;
  /** The most stars of any win. */
  stars: number;
}

export interface FloodTotals {
  played: number;
  wins: number;
  levels: Record<number, Tally>;
  /** Absent until a puzzle is won unassisted. */
  solved?: Solved;
}

/** The wins of one UTC day. `over` is the sum of their moves over target. */
export interface Trend {
  wins: number;
  over: number;
}

type OffLadder = Exclude<BoardId, { kind: "level" }>;

export const newTally = (): Tally => ({ played: 0, wins: 0, moves: 0, best: null, stars: 0 });

function tallyKey(player: string, id: OffLadder): Key {
  if (id.kind === "puzzle") return recordKey(player, "tally", id.kind, id.grade);
  const shape = id.kind === "daily" ? "" : makeShape(id.kind === "play" ? id.shape : id.board);
  return recordKey(player, "tally", id.kind, shape);
}

const trendKey = (player: string, game: FloodGame): Key => recordKey(player, "trend", dateOf(game.playedAt));

export async function tallyOf({ tx, player, totals }: Draft<FloodTotals>, id: BoardId): Promise<Tally> {
  const stored = id.kind === "level" ? totals.levels[id.level] : await tx.peek<Tally>(tallyKey(player, id));
  return stored ?? newTally();
}

/** Saves `tally` with a game's stars, and grants its streak day and its step toward the next grade. */
async function reward(record: Draft<FloodTotals>, id: BoardId, tally: Tally, game: FloodGame): Promise<void> {
  const { tx, player, totals } = record;
  tally.stars = Math.max(tally.stars, starsOf(game));
  if (id.kind === "level") totals.levels[id.level] = tally;
  else tx.set(tallyKey(player, id), tally);
  if (id.kind === "puzzle" && game.won && !game.assisted) {
    totals.solved = withSolved(totals.solved ?? {}, id.grade, id.seed);
  }
  if (id.kind === "daily" && game.streak) await markStreakDay(tx, player, id.date, game.skipped);
}

export const floodKind: RecordKind<FloodGame, FloodTotals> = {
  identity: identityOf,
  newTotals: () => ({ played: 0, wins: 0, levels: {} }),
  tally: ({ played, wins }) => ({ played, wins }),

  keys(player, game): Key[] {
    const id = parseBoardPath(game.board);
    const keys = [trendKey(player, game), entryKey(player, game.board)];
    if (id.kind !== "level") keys.push(tallyKey(player, id));
    if (id.kind === "daily") keys.push(firstGameKey(player, id.date), ...streakKeys(player, id.date));
    return keys;
  },

  async count(record, game, live): Promise<void> {
    const { tx, player, totals } = record, id = parseBoardPath(game.board);
    const tally = await tallyOf(record, id);
    totals.played++;
    tally.played++;
    if (game.won) {
      const moves = game.moves.length, key = trendKey(player, game);
      totals.wins++;
      tally.wins++;
      tally.moves += moves;
      tally.best = Math.min(tally.best ?? moves, moves);
      const { wins, over } = await tx.peek<Trend>(key) ?? { wins: 0, over: 0 };
      tx.set(key, { wins: wins + 1, over: over + moves - game.target } satisfies Trend);
    }
    await noteEntry(tx, player, game);
    if (id.kind === "daily") await noteFirstGame(tx, player, id.date, game, live);
    await reward(record, id, tally, game);
  },

  async reconcile(record, stored, copy): Promise<FloodGame | undefined> {
    const assisted = stored.assisted && copy.assisted, streak = stored.streak || copy.streak;
    if (assisted === stored.assisted && streak === stored.streak) return;
    const best = { ...stored, assisted, streak, skipped: stored.skipped ?? copy.skipped };
    const id = parseBoardPath(best.board);
    await reward(record, id, await tallyOf(record, id), best);
    return best;
  },

  async carry({ tx, player }, from, { board }): Promise<void> {
    const id = parseBoardPath(board);
    if (id.kind === "daily") await moveFirstGame(tx, from, player, id.date);
    await moveEntry(tx, from, player, board);
  },
};

/** The tallies of one kind of board, each with its settings or its grade as written in a path. */
export async function readTallies(
  db: Db,
  player: string,
  kind: OffLadder["kind"],
  limit: number,
): Promise<{ shape: string; tally: Tally }[]> {
  const rows = await db.list<Tally>(recordKey(player, "tally", kind), { limit });
  return rows.map(({ key, value }) => ({ shape: String(key.at(-1)), tally: value }));
}

/** The latest days with a win, oldest first. */
export async function readTrend(db: Db, player: string, days: number): Promise<(Trend & { date: string })[]> {
  const rows = await db.list<Trend>(recordKey(player, "trend"), { limit: days, reverse: true });
  return rows.map(({ key, value }) => ({ date: String(key.at(-1)), ...value })).reverse();
}
