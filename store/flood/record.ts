/** The sums that a record keeps over flood games. Every row that such a game changes is named here. */
import { attemptOf } from "../../engine/flood/attempt.ts";
import { type BoardId, dateOf, makeShape, parseBoardPath } from "../../engine/flood/path.ts";
import { type Solved, withSolved } from "../../engine/flood/puzzles.ts";
import type { Db, Key } from "../db.ts";
import { recordKey, totalsKey } from "../record/keys.ts";
import type { Draft, RecordKind } from "../record/kind.ts";
import { addToAttempt, attemptKey } from "./attempts.ts";
import { countInHistogram } from "./daily.ts";
import { type FloodGame, identityOf, playOf, starsOf } from "./game.ts";
import { markStreakDay, streakKeys } from "./streaks.ts";

/** The sums over the games on one level, or with one set of settings. */
export interface Tally {
  played: number;
  wins: number;
  /** The wins without help: how many, their moves together, and the fewest. */
  unassisted?: { wins: number; moves: number; best: number };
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

/** The unassisted wins of one UTC day. `over` is the sum of their moves over target. */
export interface Trend {
  wins: number;
  over: number;
}

type OffLadder = Exclude<BoardId, { kind: "level" }>;

export const newTally = (): Tally => ({ played: 0, wins: 0, stars: 0 });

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

export async function readTally(db: Db, player: string, id: BoardId): Promise<Tally> {
  const stored = id.kind === "level"
    ? (await db.get<FloodTotals>(totalsKey(player)))?.levels[id.level]
    : await db.get<Tally>(tallyKey(player, id));
  return stored ?? newTally();
}

async function changeTally(
  record: Draft<FloodTotals>,
  id: BoardId,
  change: (tally: Tally) => Partial<Tally>,
): Promise<void> {
  const { played, wins, unassisted, stars } = await tallyOf(record, id);
  const before = { played, wins, unassisted, stars }, after = { ...before, ...change(before) };
  if (id.kind === "level") record.totals.levels[id.level] = after;
  else record.tx.set(tallyKey(record.player, id), after);
}

/** Adds a win to its day's trend, or with a `sign` of -1 takes it out. */
async function changeTrend({ tx, player }: Draft<FloodTotals>, game: FloodGame, sign: 1 | -1): Promise<void> {
  const key = trendKey(player, game), { wins, over } = await tx.peek<Trend>(key) ?? { wins: 0, over: 0 };
  const trend: Trend = { wins: wins + sign, over: over + sign * (game.moves.length - game.target) };
  if (trend.wins > 0) tx.set(key, trend);
  else tx.delete(key);
}

function tallyUnassisted(record: Draft<FloodTotals>, id: BoardId, game: FloodGame): Promise<void> {
  const { length } = game.moves;
  return changeTally(record, id, ({ stars, unassisted }) => {
    const { wins, moves, best } = unassisted ?? { wins: 0, moves: 0, best: length };
    return {
      stars: Math.max(stars, starsOf(game)),
      unassisted: { wins: wins + 1, moves: moves + length, best: Math.min(best, length) },
    };
  });
}

/** Grants what only an unassisted win earns: stars, a place in the averages, and a step toward the next grade. */
async function reward(record: Draft<FloodTotals>, id: BoardId, game: FloodGame): Promise<void> {
  const { totals } = record;
  await tallyUnassisted(record, id, game);
  await changeTrend(record, game, 1);
  if (id.kind === "puzzle") totals.solved = withSolved(totals.solved ?? {}, id.grade, id.seed);
}

function noteAttempt({ tx, player }: Draft<FloodTotals>, game: FloodGame): Promise<void> {
  return addToAttempt(tx, player, game.board, attemptOf(playOf(game), game.moves));
}

/** Earlier releases kept no attempts, and averaged assisted wins with the rest. */
export async function recountReleased(record: Draft<FloodTotals>, game: FloodGame): Promise<void> {
  await noteAttempt(record, game);
  if (!game.won) return;
  if (game.assisted) await changeTrend(record, game, -1);
  else await tallyUnassisted(record, parseBoardPath(game.board), game);
}

export const floodKind: RecordKind<FloodGame, FloodTotals> = {
  identity: identityOf,
  newTotals: () => ({ played: 0, wins: 0, levels: {} }),
  tally: ({ played, wins }) => ({ played, wins }),

  keys(player, game): Key[] {
    const id = parseBoardPath(game.board);
    const keys = [trendKey(player, game), attemptKey(player, game.board)];
    if (id.kind !== "level") keys.push(tallyKey(player, id));
    if (id.kind === "daily") keys.push(...streakKeys(player, id.date));
    return keys;
  },

  // Nothing in a report or a file says when it arrived. A merge keeps the time, or supplies it ahead of the upgrade.
  received: (game, source) => ({
    ...game,
    arrivedAt: source === "merged" ? playOf(game).arrivedAt : Date.now(),
  }),

  async count(record, game, source): Promise<void> {
    const { tx, player, totals } = record, id = parseBoardPath(game.board), won = Number(game.won);
    totals.played++;
    totals.wins += won;
    await changeTally(record, id, ({ played, wins }) => ({ played: played + 1, wins: wins + won }));
    await noteAttempt(record, game);
    if (game.won && !game.assisted) await reward(record, id, game);
    if (id.kind !== "daily") return;
    if (game.streak) await markStreakDay(tx, player, id.date, game);
    if (game.counted && source === "played") countInHistogram(tx, id.date, game.moves.length);
  },

  async reconcile(record, stored, copy): Promise<FloodGame> {
    const id = parseBoardPath(stored.board);
    const earlier = playOf(copy).arrivedAt < playOf(stored).arrivedAt ? copy : stored;
    const game: FloodGame = {
      ...stored,
      assisted: stored.assisted && copy.assisted,
      streak: stored.streak || copy.streak,
      skipped: stored.skipped ?? copy.skipped,
      arrivedAt: stored.arrivedAt === undefined ? undefined : playOf(earlier).arrivedAt,
      counted: earlier.counted,
    };
    await noteAttempt(record, copy);
    if (game.won && game.assisted !== stored.assisted) await reward(record, id, game);
    if (id.kind === "daily" && copy.streak) await markStreakDay(record.tx, record.player, id.date, copy);
    return game;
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
