/** A group's members, and what each may do. Every change returns a new group, or the same one if nothing changed. */
import { InputError } from "../errors.ts";
import { isFull, MAX_MEMBERS } from "./limits.ts";

/** Every ID that a player may be known by, the present one first. */
export type Caller = readonly string[];

export interface Member {
  /** Counts up from 0 within the group. Unlike `player`, it can be shown. */
  id: number;
  player: string;
  name: string;
  /** Someone has joined or won since this member last looked. */
  news: boolean;
  /** When the latest win arrived that the others were told of. */
  wonAt?: number;
}

export interface Group {
  /** The ID in its present link. */
  id: string;
  title: string;
  /** A challenge's board, or null for a group that follows the daily board. */
  board: string | null;
  /** In the order of joining. The first is the founder, and a group with none is closed. */
  members: Member[];
  nextMember: number;
}

export function memberOf({ members }: Group, caller: Caller): Member | undefined {
  return members.find(({ player }) => caller.includes(player));
}

function withMember(group: Group, member: Member): Group {
  return { ...group, members: group.members.map((other) => other.id === member.id ? member : other) };
}

function withNewsOf(group: Group, source: Member): Group {
  const members = group.members.map((member) => member.id === source.id ? source : { ...member, news: true });
  return { ...group, members };
}

/** Adds the caller, or renames them if they are a member. */
export function join(group: Group, caller: Caller, name: string): Group {
  const present = memberOf(group, caller);
  if (present) return withMember(group, { ...present, name });
  if (isFull(group)) {
    throw new InputError(
      "group_full",
      `This group is full: it has ${MAX_MEMBERS} members, which is the limit.`,
    );
  }
  const member = { id: group.nextMember, player: caller[0], name, news: false };
  return withNewsOf({ ...group, members: [...group.members, member], nextMember: member.id + 1 }, member);
}

export function leave(group: Group, caller: Caller): Group {
  if (!memberOf(group, caller)) return group;
  return { ...group, members: group.members.filter(({ player }) => !caller.includes(player)) };
}

/** Tells the others of the caller's win that arrived at `wonAt`, once. */
export function announce(group: Group, caller: Caller, wonAt: number): Group {
  const member = memberOf(group, caller);
  return member && wonAt > (member.wonAt ?? 0) ? withNewsOf(group, { ...member, wonAt }) : group;
}

export function markSeen(group: Group, caller: Caller): Group {
  const member = memberOf(group, caller);
  return member?.news ? withMember(group, { ...member, news: false }) : group;
}

/** Hands a membership to the player that `from` was linked to. If both are members, the earlier place stays. */
export function transfer(group: Group, from: string, to: string): Group {
  const kept = memberOf(group, [from, to]);
  if (!kept) return group;
  const members = group.members.filter((member) => member === kept || ![from, to].includes(member.player));
  return withMember({ ...group, members }, { ...kept, player: to });
}

function checkFounder(group: Group, caller: Caller): void {
  if (caller.includes(group.members[0].player)) return;
  throw new InputError("not_founder", "Only the group's founder can do that.");
}

export function removeMember(group: Group, caller: Caller, member: number): Group {
  checkFounder(group, caller);
  return { ...group, members: group.members.filter(({ id }) => id !== member) };
}

export function renew(group: Group, caller: Caller, id: string): Group {
  checkFounder(group, caller);
  return { ...group, id };
}

export function close(group: Group, caller: Caller): Group {
  checkFounder(group, caller);
  return { ...group, members: [] };
}
