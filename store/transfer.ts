/** Bringing games into a record from an export or from a merged player, in commits that are safe to repeat. */
import { parseBoardPath } from "../engine/flood/path.ts";
import { moveFirstGame } from "./daily.ts";
import type { Db } from "./db.ts";
import { deleteSomeRows } from "./deletion.ts";
import { moveEntry } from "./entries.ts";
import { gameId, type RecordedGame } from "./games.ts";
import { recordKey } from "./keys.ts";
import { moveMemberships } from "./memberships.ts";
import { type Account, accountKey, transactAs } from "./players.ts";
import { changeRecord, OpenRecord } from "./records.ts";

/** Well within a commit's limits of 1,000 changes, 80 KB of keys and 800 KB in all. */
const GAMES_PER_COMMIT = 50;
const BYTES_PER_COMMIT = 400_000;

/** The games from the front of the list that fit one commit. */
function oneCommitOf(games: RecordedGame[]): RecordedGame[] {
  let bytes = 0;
  return games.slice(0, GAMES_PER_COMMIT).filter((game) =>
    (bytes += JSON.stringify(game).length) <= BYTES_PER_COMMIT
  );
}

/** Returns how many of the games were new to the record. */
export async function adoptGames(db: Db, player: string, games: RecordedGame[]): Promise<number> {
  let added = 0;
  for (let done = 0; done < games.length;) {
    const batch = oneCommitOf(games.slice(done));
    added += await changeRecord(db, player, async (record) => {
      let count = 0;
      for (const game of batch) if (await record.adopt(game)) count++;
      return count;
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

/** Each game leaves the old record in the commit that adds it to the new one. */
function mergeOneCommit(db: Db, player: string): Promise<MergeProgress> {
  return transactAs(db, player, async (tx, id, account) => {
    const [source, ...others] = account.merging;
    if (!source || await moveMemberships(tx, source.id, id)) return mergeProgress(account);
    const rows = await db.list<RecordedGame>(recordKey(source.id, "history"), { limit: GAMES_PER_COMMIT });
    const games = oneCommitOf(rows.map(({ value }) => value));
    const record = await OpenRecord.open(tx, id);
    for (const [i, game] of games.entries()) {
      await record.adopt(game);
      const board = game.kind === "flood" ? parseBoardPath(game.board) : undefined;
      if (board?.kind === "daily") await moveFirstGame(tx, source.id, id, board.date);
      if (game.kind === "flood") await moveEntry(tx, source.id, id, game.board);
      tx.delete(rows[i].key);
      tx.delete(recordKey(source.id, "game", gameId(game)));
    }
    const emptied = games.length === 0 && await deleteSomeRows(db, tx, source.id);
    const merging = emptied ? others : [{ id: source.id, left: source.left - games.length }, ...others];
    tx.set(accountKey(id), { ...account, merging });
    return mergeProgress({ merging });
  });
}

/** Moves up to 250 games from the records that were merged into `player`. */
export async function mergeSome(db: Db, player: string): Promise<MergeProgress> {
  for (let commits = 1;; commits++) {
    const progress = await mergeOneCommit(db, player);
    if (progress.done || commits === 5) return progress;
  }
}
