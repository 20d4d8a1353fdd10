/** Groups, each in one row. A player's own list of them is in memberships.ts, and results are in their attempts. */
import { InputError } from "../../engine/errors.ts";
import { DAY_MS } from "../../engine/flood/daily.ts";
import { type Caller, type Group, memberOf } from "../../engine/groups/group.ts";
import { IDLE_DAYS } from "../../engine/groups/limits.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { randomId } from "../hash.ts";

/** An ID's first half, its stem, names the row for good. Renewing the link changes the second half. */
const STEM_LENGTH = 16;

export interface GroupRow extends Group {
  expires: number;
}

export const stemOf = (id: string): string => id.slice(0, STEM_LENGTH);
export const groupKey = (id: string): Key => ["group", stemOf(id)];
export const renewedId = (id: string): string => stemOf(id) + randomId().slice(STEM_LENGTH);

export function isOpen(row: GroupRow | null): row is GroupRow {
  return row !== null && row.expires > Date.now() && row.members.length > 0;
}

export function noSuchGroup(): InputError {
  return new InputError(
    "no_group",
    `There is no such group. The link may be cut short, or the group expired after ${IDLE_DAYS} idle days.`,
  );
}

/** The group that the link `id` opens for the caller. An old link still works for members. */
export function admit(row: GroupRow | null, id: string, caller: Caller): Group {
  if (!row || row.expires <= Date.now()) throw noSuchGroup();
  if (row.members.length === 0) throw new InputError("group_closed", "This group has been closed.");
  if (row.id !== id && !memberOf(row, caller)) {
    throw new InputError("old_link", "This is not the group's present link. Ask a member for the new one.");
  }
  return row;
}

/** A closed group keeps nothing that anyone typed: its row only lets the link say what happened. */
export function saveGroup(tx: Transaction, group: Group): void {
  const expireIn = IDLE_DAYS * DAY_MS;
  const kept = group.members.length > 0 ? group : { ...group, title: "", board: null };
  tx.set(groupKey(group.id), { ...kept, expires: Date.now() + expireIn } satisfies GroupRow, { expireIn });
}

export async function readGroup(db: Db, id: string, caller: Caller): Promise<Group> {
  return admit(await db.get<GroupRow>(groupKey(id)), id, caller);
}

/** Commits a change that the caller asks for through the link `id`. */
export function changeGroup(
  db: Db,
  id: string,
  caller: Caller,
  change: (group: Group) => Group,
): Promise<Group> {
  let leaving = false;
  return db.transact(stemOf(id), async (tx) => {
    const row = await tx.get<GroupRow>(groupKey(id));
    // An earlier attempt has landed, after which the link may no longer admit the caller.
    if (leaving && row && !memberOf(row, caller)) return row;
    const group = admit(row, id, caller), changed = change(group);
    leaving = !memberOf(changed, caller);
    if (changed !== group) saveGroup(tx, changed);
    return changed;
  });
}

/** Commits a change to each group that is still open, all at once and each on its own. */
export async function changeGroups(db: Db, stems: string[], change: (group: Group) => Group): Promise<void> {
  await Promise.all(stems.map((stem) =>
    db.transact(stem, async (tx) => {
      const row = await tx.get<GroupRow>(groupKey(stem));
      if (!isOpen(row)) return;
      const changed = change(row);
      if (changed !== row) saveGroup(tx, changed);
    })
  ));
}

/** For the site's owner. Any link that the group has had will do. Returns whether there was such a group. */
export function removeGroup(db: Db, id: string): Promise<boolean> {
  let found = false;
  return db.transact(stemOf(id), async (tx) => {
    found ||= await tx.get(groupKey(id)) !== null;
    tx.delete(groupKey(id));
    return found;
  });
}
