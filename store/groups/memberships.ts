/**
 * Each player's list of groups. A group's own row decides who is a member: the list may still name a group that the
 * player has left, until their next join tidies it.
 */
import { InputError } from "../../engine/errors.ts";
import { type Caller, type Group, join, leave, memberOf, transfer } from "../../engine/groups/group.ts";
import { MAX_GROUPS } from "../../engine/groups/limits.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { admit, changeGroups, groupKey, type GroupRow, isOpen, saveGroup, stemOf } from "./groups.ts";
import { hash, randomId } from "../hash.ts";
import { recordKey } from "../record/keys.ts";
import { idsOf, type Player, requirePlayer } from "../player/players.ts";

/** Pairing two devices may pass `MAX_GROUPS`, but must not let a list grow without end. */
const MAX_AFTER_PAIRING = 4 * MAX_GROUPS;
/** A merge's commit also checks the account and a list, and may check 10 keys. */
const MOVED_PER_COMMIT = 8;

export interface Memberships {
  /** The name that the player last gave. */
  name: string;
  /** Oldest first. `board` is the hash of a challenge's path. */
  groups: { stem: string; board: string | null }[];
}

const NONE: Memberships = { name: "", groups: [] };
export const listKey = (player: string): Key => recordKey(player, "groups");
const keysOf = ({ groups }: Memberships): Key[] => groups.map(({ stem }) => groupKey(stem));

function isIn(row: GroupRow | null, caller: Caller): row is GroupRow {
  return isOpen(row) && memberOf(row, caller) !== undefined;
}

/** The player's groups, oldest first, and the name that they last gave. */
export async function readGroups(db: Db, player: Player): Promise<{ groups: Group[]; name: string }> {
  const list = await db.get<Memberships>(listKey(player.id)) ?? NONE;
  const rows = await db.getMany<GroupRow>(keysOf(list));
  return { groups: rows.filter((row) => isIn(row, idsOf(player))), name: list.name };
}

export async function readMemberName(db: Db, player: Player): Promise<string> {
  return (await db.get<Memberships>(listKey(player.id)) ?? NONE).name;
}

/** Saves `group` with the caller in it, and puts it on their list. */
async function enter(tx: Transaction, group: Group, caller: Caller, name: string): Promise<Group> {
  const joined = join(group, caller, name), stem = stemOf(group.id);
  const list = await tx.get<Memberships>(listKey(caller[0])) ?? NONE;
  const rows = await tx.peekMany<GroupRow>(keysOf(list));
  const groups = list.groups.filter((_, i) => isIn(rows[i], caller));
  if (groups.length >= MAX_GROUPS && !memberOf(group, caller)) {
    throw new InputError(
      "too_many_groups",
      `You are in ${MAX_GROUPS} groups and challenges, which is the limit. Leave one first.`,
    );
  }
  if (!groups.some((listed) => listed.stem === stem)) {
    groups.push({ stem, board: group.board && hash(group.board) });
  }
  tx.set(listKey(caller[0]), { name, groups } satisfies Memberships);
  saveGroup(tx, joined);
  return joined;
}

export interface GroupRequest extends Pick<Group, "title" | "board"> {
  /** The founder's. */
  name: string;
  /** Gives the player's own group of this title and board, if there is one, so that a form may be sent twice. */
  reuse?: boolean;
}

export function createGroup(
  db: Db,
  player: Player,
  { title, board, name, reuse }: GroupRequest,
): Promise<Group> {
  const id = randomId();
  return db.transact(player.id, async (tx) => {
    const [caller, landed, list] = await Promise.all([
      requirePlayer(tx, player.id).then(idsOf),
      tx.get<GroupRow>(groupKey(id)),
      tx.peek<Memberships>(listKey(player.id)),
    ]);
    if (landed) return landed;
    const rows = reuse ? await tx.peekMany<GroupRow>(keysOf(list ?? NONE)) : [];
    const own = rows.find((row) =>
      isOpen(row) && row.title === title && row.board === board && caller.includes(row.members[0].player)
    );
    // It is about to be written, so it needs a check.
    if (own) await tx.get(groupKey(own.id));
    return enter(tx, own ?? { id, title, board, members: [], nextMember: 0 }, caller, name);
  });
}

/** Joining again changes the member's name. */
export function joinGroup(db: Db, id: string, player: Player, name: string): Promise<Group> {
  // Joins take turns by group, since a whole class may scan one code at once.
  return db.transact(stemOf(id), async (tx) => {
    const [caller, row] = await Promise.all([
      requirePlayer(tx, player.id).then(idsOf),
      tx.get<GroupRow>(groupKey(id)),
      tx.peek(listKey(player.id)),
    ]);
    return enter(tx, admit(row, id, caller), caller, name);
  });
}

/** Moves some memberships of a merged record to the player's own. Returns whether there were any. */
export async function moveMemberships(tx: Transaction, from: string, to: string): Promise<boolean> {
  const source = await tx.peek<Memberships>(listKey(from));
  if (!source?.groups.length) return false;
  const moved = source.groups.slice(0, MOVED_PER_COMMIT);
  const [own, rows] = await Promise.all([
    tx.get<Memberships>(listKey(to)),
    tx.getMany<GroupRow>(keysOf({ ...source, groups: moved })),
  ]);
  const groups = [...own?.groups ?? []];
  for (const [i, row] of rows.entries()) {
    if (!isIn(row, [from])) continue;
    const listed = groups.some(({ stem }) => stem === moved[i].stem);
    const fits = listed || groups.length < MAX_AFTER_PAIRING;
    saveGroup(tx, fits ? transfer(row, from, to) : leave(row, [from]));
    if (fits && !listed) groups.push(moved[i]);
  }
  tx.set(listKey(from), { ...source, groups: source.groups.slice(moved.length) } satisfies Memberships);
  tx.set(listKey(to), { name: own?.name ?? source.name, groups } satisfies Memberships);
  return true;
}

/** For a record that is being deleted, and so can join no more. Safe to repeat. */
export async function leaveAllGroups(db: Db, player: string): Promise<void> {
  const { groups } = await db.get<Memberships>(listKey(player)) ?? NONE;
  await changeGroups(db, groups.map(({ stem }) => stem), (group) => leave(group, [player]));
}
