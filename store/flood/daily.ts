/** The daily board: each player's first game of a day, and everyone's histogram. */
import type { DailyGame, DailyStanding } from "../../engine/flood/result.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { hash } from "../hash.ts";
import { historyKey, recordKey, timeKey } from "../record/keys.ts";
import { type FloodGame, identityOf, starsOf } from "./game.ts";
import { readStreak } from "./streaks.ts";

interface FirstGame {
  /** Its ID. */
  game: string;
  counted: boolean;
}

export const firstGameKey = (player: string, date: string): Key => recordKey(player, "daily", date);

const isUnaided = (game: FloodGame): boolean => game.won && !game.assisted && game.undos === 0;

/** Notes a player's first game of a day. It enters the histogram if it is `live` and had no help. */
export async function noteFirstGame(
  tx: Transaction,
  player: string,
  date: string,
  game: FloodGame,
  live: boolean,
): Promise<void> {
  const key = firstGameKey(player, date);
  if (await tx.peek(key)) return;
  const counted = live && isUnaided(game);
  tx.set(key, { game: hash(identityOf(game)), counted } satisfies FirstGame);
  if (counted) tx.increment(["histogram", date, game.moves.length]);
}

/** Carries over that a merged record's game of `date` is in the histogram. */
export async function moveFirstGame(tx: Transaction, from: string, to: string, date: string): Promise<void> {
  const moved = await tx.peek<FirstGame>(firstGameKey(from, date));
  const key = firstGameKey(to, date);
  if (moved?.counted && !(await tx.peek<FirstGame>(key))?.counted) tx.set(key, moved);
}

function describe(game: FloodGame, counted: boolean): DailyGame {
  const { moves, target, assisted } = game;
  const shown = { moves: moves.length, target, stars: starsOf(game), assisted };
  if (counted) return { ...shown, histogram: "in" };
  // An unaided first game goes uncounted only when it comes from a file.
  return { ...shown, histogram: isUnaided(game) ? "restored" : "out" };
}

/** The games that `firsts` name, in two round trips. */
async function readGames(db: Db, player: string, firsts: FirstGame[]): Promise<(DailyGame | null)[]> {
  const times = await db.getMany<number>(firsts.map(({ game }) => timeKey(player, game)));
  const games = await db.getMany<FloodGame>(
    firsts.map(({ game }, i) => historyKey(player, times[i] ?? 0, game)),
  );
  // A merge can name a game a moment before it moves.
  return games.map((game, i) => game && describe(game, firsts[i].counted));
}

/** The player's first game on each day played in `month`, which is written like 2026-12. */
export async function readMonth(db: Db, player: string, month: string): Promise<Record<string, DailyGame>> {
  const rows = await db.list<FirstGame>(recordKey(player, "daily"), { after: [month], limit: 31 });
  const days = rows.filter(({ key }) => String(key.at(-1)).startsWith(month));
  const games = await readGames(db, player, days.map(({ value }) => value));
  return Object.fromEntries(games.flatMap((game, i) => game ? [[days[i].key.at(-1), game]] : []));
}

/** `counted` is about `game`, or without one, about the player's first. */
export async function readStanding(
  db: Db,
  player: string,
  { date, zone, game }: { date: string; zone: string; game?: FloodGame },
): Promise<DailyStanding> {
  const [streak, first, bars] = await Promise.all([
    readStreak(db, player, zone),
    db.get<FirstGame>(firstGameKey(player, date)),
    db.list<Deno.KvU64>(["histogram", date], { limit: 2000 }),
  ]);
  const standing = {
    streak: streak.current,
    histogram: Object.fromEntries(bars.map(({ key, value }) => [key.at(-1), Number(value.value)])),
  };
  if (!first) return { ...standing, counted: false };
  if (game && hash(identityOf(game)) === first.game) {
    return { ...standing, counted: first.counted, first: describe(game, first.counted) };
  }
  const [shown] = await readGames(db, player, [first]);
  return { ...standing, counted: first.counted && !game, first: shown ?? undefined };
}
