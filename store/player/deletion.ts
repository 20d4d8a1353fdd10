/** Deleting a player: one commit ends all access, and the rows then go in batches. */
import type { Db, Transaction } from "../db.ts";
import { endKeys } from "./credentials.ts";
import { revoke } from "./devices.ts";
import { recordKey } from "../record/keys.ts";
import { leaveAllGroups } from "../groups/memberships.ts";
import { listKey } from "../tables/lists.ts";
import { leaveAllTables } from "../tables/tables.ts";
import {
  accountKey,
  findPerson,
  type Forward,
  idsOf,
  type Person,
  type Player,
  PlayerGone,
  presentPlayer,
} from "./players.ts";

/** KV allows a commit 80 KB of keys. */
const ROWS_PER_COMMIT = 500;

/** The ID of a record to delete, or that ID followed by the others under which its player may hold seats. */
type Mark = string | string[];

/** Deletes some rows of a record that nothing writes to any more. Returns whether they were the last. */
export async function deleteSomeRows(db: Db, tx: Transaction, player: string): Promise<boolean> {
  const rows = await db.list(recordKey(player), { limit: ROWS_PER_COMMIT });
  for (const { key } of rows) tx.delete(key);
  return rows.length < ROWS_PER_COMMIT;
}

/** Ends every token and key of a player, and marks their record for `finishDeletions`. */
function close(tx: Transaction, person: Person): void {
  const { id, devices, merging } = person;
  for (const device of devices) revoke(tx, device, { deleted: true });
  endKeys(tx, person, () => true);
  tx.set(accountKey(id), { movedTo: null } satisfies Forward);
  tx.set(["deleting", id], idsOf(person) satisfies Mark);
  for (const record of merging) tx.set(["deleting", record.id], record.id satisfies Mark);
}

/** Begins the deletion that a player asks for, which only a device that is still theirs may do. */
export function closeAccount(db: Db, player: Player): Promise<void> {
  return db.transact(player.id, async (tx) => {
    const present = await presentPlayer(tx, player.id);
    // It is closed already, perhaps by an attempt whose answer was lost.
    if (!present) return;
    if (!present.devices.includes(player.device)) throw new PlayerGone();
    close(tx, present);
  });
}

/** For the site's owner. Returns whether there was such a player. */
export async function removePlayer(db: Db, id: string): Promise<boolean> {
  const [account, tables, rows] = await Promise.all([
    db.get(accountKey(id)),
    db.get(listKey(id)),
    db.list(recordKey(id), { limit: 1 }),
  ]);
  // Any ID at all stands for a new player, who has nothing to remove.
  if (!(account || tables || rows.length > 0) || !await findPerson(db, id)) return false;
  await db.transact(id, async (tx) => {
    const present = await presentPlayer(tx, id);
    if (present) close(tx, present);
  });
  await finishDeletions(db);
  return true;
}

/** Deletes every marked record, including any whose deletion was interrupted. */
export async function finishDeletions(db: Db): Promise<void> {
  for (;;) {
    const [mark] = await db.list<Mark>(["deleting"], { limit: 1 });
    if (!mark) return;
    const ids = [mark.value].flat(), [id] = ids;
    await Promise.all([leaveAllGroups(db, id), leaveAllTables(db, ids)]);
    for (let done = false; !done;) {
      done = await db.transact("deleting", async (tx) => {
        const last = await deleteSomeRows(db, tx, id);
        if (last) tx.delete(mark.key);
        return last;
      });
    }
  }
}
