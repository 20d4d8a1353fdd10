/**
 * Gives the games that earlier releases stored their time of arrival, and with it their place in the attempts and the
 * tallies. It walks over every record once, in commits that are safe to repeat, and goes on where it was interrupted.
 */
import { isUnaided } from "../../engine/flood/attempt.ts";
import { dateOfBoard } from "../../engine/groups/links.ts";
import type { Db, Key, Row, Transaction } from "../db.ts";
import { gameId, type RecordedGame } from "../record/games.ts";
import { historyKey, recordKey, timeKey, totalsKey } from "../record/keys.ts";
import { OpenRecord } from "../record/records.ts";
import { GAMES_PER_COMMIT } from "../record/transfer.ts";
import { placeOf, rowNameOf } from "./attempts.ts";
import type { FloodGame } from "./game.ts";
import { floodKind, recountReleased } from "./record.ts";

const BOOKMARK: Key = ["upgrade", "attempts"];
const ROWS_PER_READ = 500;
const RELEASED_ROWS = ["entry", "daily", "trend"];

/** Which of the passes is under way, and the last key under `record` that it has dealt with. */
interface Bookmark {
  pass: number;
  after?: Key;
}

/** The released rows that said what came first: a week of `entry` rows as attempts are kept, and a `daily` row. */
type Entries = ({ moves: string | null; retried: boolean; playedAt: number } | null)[];
type FirstOfDay = { game: string; counted: boolean };

const entryKey = (player: string, { board }: FloodGame): Key => recordKey(player, "entry", rowNameOf(board));
const dayKey = (player: string, { board }: FloodGame): Key =>
  recordKey(player, "daily", dateOfBoard(board) ?? "");

/** A game arrived when it says that it was played, but never ahead of one that a released row names as the first. */
async function withArrival(tx: Transaction, player: string, game: FloodGame): Promise<FloodGame> {
  const entry = (await tx.peek<Entries>(entryKey(player, game)))?.[placeOf(game.board)];
  const day = await tx.peek<FirstOfDay>(dayKey(player, game));
  const isNamed = entry?.moves === game.moves || day?.game === gameId(game);
  if (isNamed) return { ...game, arrivedAt: game.playedAt, counted: day?.counted && isUnaided(game) };
  const ahead = [
    entry?.moves && (game.won || !entry.retried) ? entry.playedAt : null,
    day && await tx.peek<number>(timeKey(player, day.game)),
  ];
  return { ...game, arrivedAt: Math.max(game.playedAt, ...ahead.map((time) => (time ?? -1) + 1)) };
}

function isReleased(game: RecordedGame | null): game is FloodGame {
  return game?.kind === "flood" && game.arrivedAt === undefined;
}

function upgradeGames(db: Db, player: string, rows: Row<RecordedGame>[]): Promise<void> {
  return db.transact(player, async (tx) => {
    const record = await OpenRecord.open(tx, player);
    // They are read again under the record's check, since another process may be doing the same.
    const games = (await tx.peekMany<RecordedGame>(rows.map(({ key }) => key))).filter(isReleased);
    if (games.length === 0 || !await tx.peek(totalsKey(player))) return;
    await tx.peekMany(
      games.flatMap((
        game,
      ) => [entryKey(player, game), dayKey(player, game), ...floodKind.keys!(player, game)]),
    );
    const days = await tx.peekMany<FirstOfDay>(games.map((game) => dayKey(player, game)));
    await tx.peekMany(days.flatMap((day) => day ? [timeKey(player, day.game)] : []));
    for (const released of games) {
      const game = await withArrival(tx, player, released);
      await recountReleased(record, game);
      tx.set(historyKey(player, game.playedAt, gameId(game)), game);
    }
    record.save();
  });
}

async function upgradeRows(db: Db, rows: Row<unknown>[]): Promise<void> {
  const games = (rows as Row<RecordedGame>[]).filter(({ key, value }) =>
    key[2] === "history" && isReleased(value)
  );
  for (const [player, own] of Map.groupBy(games, ({ key }) => String(key[1]))) {
    for (let done = 0; done < own.length; done += GAMES_PER_COMMIT) {
      await upgradeGames(db, player, own.slice(done, done + GAMES_PER_COMMIT));
    }
  }
}

function dropReleasedRows(db: Db, rows: Row<unknown>[]): Promise<void> {
  return db.transact("upgrade", (tx) => {
    for (const { key } of rows) if (RELEASED_ROWS.includes(String(key[2]))) tx.delete(key);
  });
}

const PASSES = [upgradeRows, dropReleasedRows];

/** Once it has finished, it costs one read. A database with no records is left as it is. */
export async function upgradeRecords(db: Db): Promise<void> {
  let at = await db.get<Bookmark>(BOOKMARK) ?? { pass: 0 };
  while (at.pass < PASSES.length) {
    const rows = await db.list(["record"], { limit: ROWS_PER_READ, after: at.after });
    if (rows.length === 0 && at.pass === 0 && !at.after) return;
    await PASSES[at.pass](db, rows);
    at = rows.length < ROWS_PER_READ ? { pass: at.pass + 1 } : { ...at, after: rows.at(-1)!.key.slice(1) };
    await db.transact("upgrade", (tx) => tx.set(BOOKMARK, at));
  }
}
