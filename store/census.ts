/** Counts over the whole database, for the site's owner. They take too many reads for a request. */
import type { Db, Key } from "./db.ts";
import { groupIn } from "./groups/groups.ts";
import { unexpired } from "./tables/rows.ts";

/** It sorts after any other part of a key, so a list that begins past it skips the rest of a record. */
const LAST_PART = true;

async function countRecords(db: Db): Promise<number> {
  for (let count = 0, after: Key | undefined;; count++) {
    const [row] = await db.list(["record"], { limit: 1, after });
    if (!row) return count;
    after = [row.key[1], LAST_PART];
  }
}

async function countRows<T>(db: Db, prefix: string, isLive: (value: T) => unknown): Promise<number> {
  for (let count = 0, after: Key | undefined;;) {
    const rows = await db.list<T>([prefix], { limit: 500, after });
    if (rows.length === 0) return count;
    count += rows.filter(({ value }) => isLive(value)).length;
    after = rows.at(-1)!.key.slice(1);
  }
}

export async function takeCensus(db: Db): Promise<{ players: number; tables: number; groups: number }> {
  const [players, tables, groups] = await Promise.all([
    countRecords(db),
    countRows(db, "table", unexpired),
    countRows(db, "group", groupIn),
  ]);
  return { players, tables, groups };
}
