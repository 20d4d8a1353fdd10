/**
 * Each player's list of groups. A group's own row decides who is a member: the list may still name a group that the
 * player has left, until their next join tidies it.
 */
import { InputError } from "../../engine/errors.ts";
import { callsOfWin } from "../../engine/groups/calls.ts";
import {
  announce,
  type Caller,
  emptyGroup,
  type Group,
  join,
  leave,
  memberOf,
  transfer,
  wasRemoved,
} from "../../engine/groups/group.ts";
import { MAX_GROUPS } from "../../engine/groups/limits.ts";
import { weeksInPlay } from "../../engine/groups/weeks.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { attemptKey, type AttemptRow, peekAttempt } from "../flood/attempts.ts";
import {
  admit,
  changeGroups,
  groupIn,
  groupKey,
  type GroupRow,
  saveGroup,
  stemOf,
  upToDate,
} from "./groups.ts";
import { hash, randomId } from "../hash.ts";
import { recordKey } from "../record/keys.ts";
import { idsOf, type Player, requirePlayer } from "../player/players.ts";
import { withWeeksOpened } from "./weeks.ts";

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

/** The group in a row, if the caller is a member. */
function groupOf(row: GroupRow | null, caller: Caller): Group | undefined {
  const group = groupIn(row);
  return group && memberOf(group, caller) && group;
}

async function stillIn(tx: Transaction, list: Memberships, caller: Caller): Promise<Memberships["groups"]> {
  const rows = await tx.peekMany<GroupRow>(keysOf(list));
  return list.groups.filter((_, i) => groupOf(rows[i], caller));
}

export interface OwnGroups {
  /** Oldest first. */
  groups: Group[];
  /** Those that the player was removed from since their list was last tidied. */
  removedFrom: Group[];
  /** The name that they last gave. */
  name: string;
}

export async function readGroups(db: Db, player: Player): Promise<OwnGroups> {
  const list = await db.get<Memberships>(listKey(player.id)) ?? NONE, caller = idsOf(player);
  const listed = (await db.getMany<GroupRow>(keysOf(list))).flatMap((row) => groupIn(row) ?? []);
  return {
    groups: listed.filter((group) => memberOf(group, caller)),
    removedFrom: listed.filter((group) => wasRemoved(group, caller)),
    name: list.name,
  };
}

export function tidyList(db: Db, player: Player): Promise<void> {
  return db.transact(player.id, async (tx) => {
    const list = await tx.get<Memberships>(listKey(player.id));
    if (list) tx.set(listKey(player.id), { ...list, groups: await stillIn(tx, list, idsOf(player)) });
  });
}

export async function readMemberName(db: Db, player: Player): Promise<string> {
  return (await db.get<Memberships>(listKey(player.id)) ?? NONE).name;
}

/** Saves `group` with the caller in it, and puts it on their list. */
async function enter(tx: Transaction, group: Group, caller: Caller, name: string): Promise<Group> {
  const joined = join(await upToDate(tx, group), caller, name), stem = stemOf(group.id);
  const list = await tx.get<Memberships>(listKey(caller[0])) ?? NONE;
  const weeks = group.board ? [] : weeksInPlay(Date.now());
  const [groups, played, attempt] = await Promise.all([
    stillIn(tx, list, caller),
    tx.peekMany<AttemptRow>(weeks.map((monday) => attemptKey(caller[0], `/daily/${monday}`))),
    group.board ? peekAttempt(tx, caller[0], group.board) : undefined,
  ]);
  if (groups.length >= MAX_GROUPS && !memberOf(group, caller)) {
    throw new InputError(
      "too_many_groups",
      `You are in ${MAX_GROUPS} groups and challenges, and can't be in more. Leave one first.`,
      { reason: "tooManyGroups", most: MAX_GROUPS },
    );
  }
  if (!groups.some((listed) => listed.stem === stem)) {
    groups.push({ stem, board: group.board && hash(group.board) });
  }
  tx.set(listKey(caller[0]), { name, groups } satisfies Memberships);
  // Someone may win a challenge's board first, and join afterward.
  const win = !memberOf(group, caller) && attempt?.win;
  if (win) tx.calls.push(...callsOfWin(joined, caller));
  saveGroup(tx, withWeeksOpened(win ? announce(joined, caller, win.arrivedAt) : joined, weeks, played));
  return joined;
}

export interface GroupRequest extends Pick<Group, "title" | "board"> {
  /** The founder's. */
  name: string;
  /** Names the form that asks. Sent twice as it is, a form makes one group. */
  form?: string;
}

export function createGroup(
  db: Db,
  player: Player,
  { title, board, name, form }: GroupRequest,
): Promise<Group> {
  const fresh = randomId(), named = form ? hash(JSON.stringify([player.id, form, title, board])) : fresh;
  return db.transact(player.id, async (tx) => {
    const [caller, rows] = await Promise.all([
      requirePlayer(tx, player.id).then(idsOf),
      tx.getMany<GroupRow>([groupKey(named), groupKey(fresh)]),
      tx.peek(listKey(player.id)),
    ]);
    const made = groupOf(rows[0], caller) ?? groupOf(rows[1], caller);
    // If the player has closed or left the group that this form made, it makes another.
    return enter(tx, made ?? emptyGroup(rows[0] ? fresh : named, title, board), caller, name);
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
    const stored = groupOf(row, [from]);
    if (!stored) continue;
    const group = await upToDate(tx, stored);
    const listed = groups.some(({ stem }) => stem === moved[i].stem);
    const fits = listed || groups.length < MAX_AFTER_PAIRING;
    saveGroup(tx, fits ? transfer(group, from, to) : leave(group, [from]));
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
