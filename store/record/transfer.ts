/** Bringing games into a record from an export or from a merged player, in commits that are safe to repeat. */
import { movePractice, practiceKey } from "../azool/practice.ts";
import type { Db } from "../db.ts";
import { type AttemptRow, attemptsKey, destinationsOf, moveAttempts } from "../flood/attempts.ts";
import { hash, randomId } from "../hash.ts";
import { deleteSomeRows } from "../player/deletion.ts";
import { gameId, type RecordedGame } from "./games.ts";
import { historyKey, recordKey, timeKey, totalsKey } from "./keys.ts";
import { changeGroups } from "../groups/groups.ts";
import { moveMemberships } from "../groups/memberships.ts";
import { announceWins, readAudience } from "../groups/news.ts";
import { type Account, accountKey, idsOf, type Person, transactAs } from "../player/players.ts";
import { changeRecord, OpenRecord } from "./records.ts";

/** Well within a commit's limits of 1,000 changes, 80 KB of keys and 800 KB in all. */
export const GAMES_PER_COMMIT = 50;
const BYTES_PER_COMMIT = 400_000;
const RESTORE_COUNT_MS = 3_600_000;

/** The games from the front of the list that fit one commit. */
function oneCommitOf(games: RecordedGame[]): RecordedGame[] {
  let bytes = 0;
  return games.slice(0, GAMES_PER_COMMIT).filter((game) =>
    (bytes += JSON.stringify(game).length) <= BYTES_PER_COMMIT
  );
}

/**
 * Returns how many of the games were new to the record when the restore named `id` first brought them. So a request
 * or a commit that is sent again after a lost answer reports what really happened.
 */
export async function adoptGames(
  db: Db,
  player: string,
  games: RecordedGame[],
  id = randomId(),
): Promise<number> {
  const name = hash(id + games.map(gameId));
  let added = 0;
  for (let done = 0; done < games.length;) {
    const batch = oneCommitOf(games.slice(done));
    added = await changeRecord(db, player, async (record) => {
      const key = recordKey(record.player, "restore", name);
      const [before, { length }] = await Promise.all([
        record.tx.peek<number>(key),
        record.adopt(batch, "restored"),
      ]);
      const sum = (before ?? 0) + length;
      if (length > 0) record.tx.set(key, sum, { expireIn: RESTORE_COUNT_MS });
      return sum;
    });
    done += batch.length;
  }
  return added;
}

export interface MergeProgress {
  done: boolean;
  /** Games still to be moved. */
  left: number;
}

export function mergeProgress({ merging }: Pick<Account, "merging">): MergeProgress {
  return { done: merging.length === 0, left: merging.reduce((sum, { left }) => sum + left, 0) };
}

/** A game leaves the old record in the commit that adds it to the new one. */
async function moveGames(record: OpenRecord, from: string, games: RecordedGame[]): Promise<void> {
  const { tx } = record;
  await record.adopt(games, "merged");
  for (const game of games) {
    const id = gameId(game);
    tx.delete(historyKey(from, game.playedAt, id));
    tx.delete(timeKey(from, id));
  }
}

/** A week that has closed must be written down before a merged win arrives, which would otherwise count in it. */
async function writeDownWeeks(db: Db, player: string): Promise<void> {
  const daily = (await readAudience(db, player)).filter(({ board }) => !board);
  await changeGroups(db, daily.map(({ stem }) => stem), (group) => group);
}

/** Returns the player as the commit leaves them. It reads at once, and commits once `weeksClosed`. */
function mergeOneCommit(db: Db, player: string, weeksClosed: Promise<void>): Promise<Person> {
  return transactAs(db, player, async (tx, id, account) => {
    const [source, ...others] = account.merging;
    if (!source) return { id, ...account };
    const [rows, attempts, movedGroups] = await Promise.all([
      db.list<RecordedGame>(recordKey(source.id, "history"), { limit: GAMES_PER_COMMIT }),
      db.list<AttemptRow>(attemptsKey(source.id), { limit: GAMES_PER_COMMIT }),
      moveMemberships(tx, source.id, id),
      // Read now to spare a round trip. Moving groups may take every check that a commit has.
      tx.peekMany([totalsKey(id), practiceKey(id), practiceKey(source.id)]),
    ]);
    if (movedGroups) return { id, ...account };
    const games = oneCommitOf(rows.map(({ value }) => value));
    const record = await OpenRecord.open(tx, id);
    await Promise.all([record.prepare(games), tx.peekMany(destinationsOf(id, attempts))]);
    await moveGames(record, source.id, games);
    await moveAttempts(tx, id, attempts);
    if (attempts.length > 0) record.save();
    await movePractice(record, source.id);
    const emptied = games.length + attempts.length === 0 && await deleteSomeRows(db, tx, source.id);
    await weeksClosed;
    const merging = emptied ? others : [{ id: source.id, left: source.left - games.length }, ...others];
    tx.set(accountKey(id), { ...account, merging });
    return { id, ...account, merging };
  });
}

/** Moves up to 250 games from the records that were merged into `player`. At the end, their groups hear of the wins. */
export async function mergeSome(db: Db, player: string): Promise<MergeProgress> {
  const weeksClosed = writeDownWeeks(db, player);
  for (let commits = 1;; commits++) {
    const [person] = await Promise.all([mergeOneCommit(db, player, weeksClosed), weeksClosed]);
    const progress = mergeProgress(person);
    if (progress.done) await announceWins(db, idsOf(person), await readAudience(db, person.id));
    if (progress.done || commits === 5) return progress;
  }
}
