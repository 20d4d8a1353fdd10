/** Groups, each in one row. A player's own list of them is in memberships.ts, and results are in their attempts. */
import { InputError } from "../../engine/errors.ts";
import { DAY_MS } from "../../engine/flood/daily.ts";
import { dateOf } from "../../engine/flood/path.ts";
import { type Caller, emptyGroup, type Group, memberOf, wasRemoved } from "../../engine/groups/group.ts";
import { IDLE_DAYS } from "../../engine/groups/limits.ts";
import { distinctNames } from "../../engine/groups/names.ts";
import { openWeek } from "../../engine/groups/weeks.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { randomId } from "../hash.ts";
import { withWeeksClosed } from "./weeks.ts";

/** An ID's first half, its stem, names the row for good. Renewing the link changes the second half. */
const STEM_LENGTH = 16;

export interface GroupRow extends Group {
  expires: number;
}

export const stemOf = (id: string): string => id.slice(0, STEM_LENGTH);
export const groupKey = (id: string): Key => ["group", stemOf(id)];
export const renewedId = (id: string): string => stemOf(id) + randomId().slice(STEM_LENGTH);

/** A row from before groups had weeks may have two members of one name. Its first week is that of its last change. */
function upgraded(row: GroupRow): Group {
  if (row.closedWeeks) return row;
  const names = distinctNames(row.members.map(({ name }) => name)),
    changedAt = row.expires - IDLE_DAYS * DAY_MS;
  const members = row.members.map((member, i) => ({ ...member, name: names[i], weeksWon: 0 }));
  return openWeek({ ...emptyGroup(row.id), ...row, members }, dateOf(changedAt), changedAt);
}

/** The group in a row, unless it has expired or been closed. */
export function groupIn(row: GroupRow | null): Group | undefined {
  return row && row.expires > Date.now() && row.members.length > 0 ? upgraded(row) : undefined;
}

/** What every change in `tx` must start from. */
export function upToDate(tx: Transaction, group: Group): Promise<Group> {
  return withWeeksClosed(group, (keys) => tx.peekMany(keys));
}

export function noSuchGroup(): InputError {
  return new InputError(
    "no_group",
    `We can't find this group. Part of the link may be missing, or nobody played for ${IDLE_DAYS} days and it expired.`,
    { reason: "noGroup", days: IDLE_DAYS },
  );
}

/** The group that the link `id` opens for the caller. An old link still works for members. */
export function admit(row: GroupRow | null, id: string, caller: Caller): Group {
  if (!row || row.expires <= Date.now()) throw noSuchGroup();
  const group = groupIn(row);
  if (!group) throw new InputError("group_closed", "This group has been closed.", { reason: "groupClosed" });
  if (group.id === id || memberOf(group, caller)) return group;
  if (wasRemoved(group, caller)) {
    const message = "You were removed from this group, and it has a new link. Your games are safe.";
    throw new InputError("old_link", message, { reason: "removed" });
  }
  const message = "The group has changed its link. Ask a member for the new one.";
  throw new InputError("old_link", message, { reason: "oldLink" });
}

/** A closed group keeps nothing that anyone typed: its row only lets the link say what happened. */
export function saveGroup(tx: Transaction, group: Group): void {
  const expireIn = IDLE_DAYS * DAY_MS;
  const kept = group.members.length > 0 ? group : emptyGroup(group.id);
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
    if (leaving && row && !memberOf(row, caller)) return upgraded(row);
    const group = admit(row, id, caller), changed = change(await upToDate(tx, group));
    leaving = !memberOf(changed, caller);
    if (changed !== group) saveGroup(tx, changed);
    return changed;
  });
}

/** Commits a change to each group that is still open, all at once and each on its own. */
export async function changeGroups(
  db: Db,
  stems: string[],
  change: (group: Group, tx: Transaction) => Group,
): Promise<void> {
  await Promise.all(stems.map((stem) =>
    db.transact(stem, async (tx) => {
      const group = groupIn(await tx.get<GroupRow>(groupKey(stem)));
      if (!group) return;
      const changed = change(await upToDate(tx, group), tx);
      if (changed !== group) saveGroup(tx, changed);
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
