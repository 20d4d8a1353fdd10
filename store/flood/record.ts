/** The sums that a record keeps over flood games. Every row that such a game changes is named here. */
import { attemptOf } from "../../engine/flood/attempt.ts";
import { type BoardId, makeShape, parseBoardPath } from "../../engine/flood/path.ts";
import { type Solved, withSolved } from "../../engine/flood/puzzles.ts";
import type { Db, Key } from "../db.ts";
import { recordKey, totalsKey } from "../record/keys.ts";
import type { Draft, RecordKind } from "../record/kind.ts";
import { addToAttempt, attemptKey } from "./attempts.ts";
import { countInHistogram } from "./daily.ts";
import { type FloodGame, identityOf, playOf, starsOf } from "./game.ts";
import { markStreakDay, streakKeys } from "./streaks.ts";
import { addToTrend, trendKey } from "./trend.ts";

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

type OffLadder = Exclude<BoardId, { kind: "level" }>;

export const newTally = (): Tally => ({ played: 0, wins: 0, stars: 0 });

function tallyKey(player: string, id: OffLadder): Key {
  if (id.kind === "puzzle") return recordKey(player, "tally", id.kind, id.grade);
  const shape = id.kind === "daily" ? "" : makeShape(id.kind === "play" ? id.shape : id.board);
  return recordKey(player, "tally", id.kind, shape);
}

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
  await addToTrend(record.tx, record.player, game);
  if (id.kind === "puzzle") totals.solved = withSolved(totals.solved ?? {}, id.grade, id.seed);
}

function noteAttempt({ tx, player }: Draft<FloodTotals>, game: FloodGame): Promise<void> {
  return addToAttempt(tx, player, game.board, attemptOf(playOf(game), game.moves));
}

/** Earlier releases kept no attempts, and summed assisted wins with the rest. */
export async function recountReleased(record: Draft<FloodTotals>, game: FloodGame): Promise<void> {
  await noteAttempt(record, game);
  if (game.won && !game.assisted) await reward(record, parseBoardPath(game.board), game);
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
  // Whether a merged game is in the histogram comes with its attempt.
  received: (game, source) => ({
    ...game,
    counted: source === "played" && game.counted,
    arrivedAt: source === "merged" ? playOf(game).arrivedAt : Date.now(),
  }),

  async count(record, game, source): Promise<void> {
    const { tx, player, totals } = record, id = parseBoardPath(game.board), won = Number(game.won);
    totals.played++;
    totals.wins += won;
    await changeTally(record, id, ({ played, wins }) => ({ played: played + 1, wins: wins + won }));
    await noteAttempt(record, game);
    // A file has only games, so an assisted one is all that tells of the help.
    if (source === "restored" && game.assisted) await addToAttempt(tx, player, game.board, { helped: true });
    if (game.won && !game.assisted) await reward(record, id, game);
    if (id.kind !== "daily") return;
    if (game.streak) await markStreakDay(tx, player, id.date, game);
    if (game.counted) countInHistogram(tx, id.date, game.moves.length);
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
