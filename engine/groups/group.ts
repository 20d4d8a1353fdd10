/** A group's members, and what each may do. Every change returns a new group, or the same one if nothing changed. */
import { InputError } from "../errors.ts";
import type { Wins } from "../tables/rivalries.ts";
import { isFull, MAX_MEMBERS } from "./limits.ts";
import { isSameName } from "./names.ts";
import { type ClosedWeek, winnersOf } from "./view.ts";

/** Every ID that a player may be known by, the present one first. */
export type Caller = readonly string[];

export interface Member {
  /** Counts up from 0 within the group. Unlike `player`, it can be shown. */
  id: number;
  player: string;
  name: string;
  /** Someone has joined or won, or a week has closed, since this member last looked. */
  news: boolean;
  /** When the latest win arrived that the others were told of. */
  wonAt?: number;
  weeksWon: number;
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
  /** The players who were removed and have not come back, so that they can be told. Only the latest are kept. */
  removed: string[];
  /** The Mondays of the weeks that have yet to be written down. See weeks.ts. */
  openWeeks: string[];
  /** The latest closed weeks, oldest first. */
  closedWeeks: ClosedWeek[];
  /** Between its members, at the tables that were opened from it. */
  wins?: Wins;
}

/** A group that waits for its founder to join. */
export function emptyGroup(id: string, title = "", board: string | null = null): Group {
  return { id, title, board, members: [], nextMember: 0, removed: [], openWeeks: [], closedWeeks: [] };
}

export function memberOf({ members }: Group, caller: Caller): Member | undefined {
  return members.find(({ player }) => caller.includes(player));
}

export function wasRemoved({ removed }: Group, caller: Caller): boolean {
  return removed.some((player) => caller.includes(player));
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
  if (group.members.some((other) => other !== present && isSameName(other.name, name))) {
    throw new InputError(
      "name_taken",
      `Someone here is already called ${name}. Try another name.`,
      { reason: "nameTaken", name },
    );
  }
  if (present) return withMember(group, { ...present, name });
  if (isFull(group)) {
    throw new InputError(
      "group_full",
      `This group is full. It has room for ${MAX_MEMBERS} people.`,
      { reason: "groupFull", most: MAX_MEMBERS },
    );
  }
  const member = { id: group.nextMember, player: caller[0], name, news: false, weeksWon: 0 };
  const members = [...group.members, member];
  return withNewsOf({ ...leave(group, caller), members, nextMember: member.id + 1 }, member);
}

/** Leaves no mention of the caller. */
export function leave(group: Group, caller: Caller): Group {
  if (!memberOf(group, caller) && !wasRemoved(group, caller)) return group;
  return {
    ...group,
    members: group.members.filter(({ player }) => !caller.includes(player)),
    removed: group.removed.filter((player) => !caller.includes(player)),
  };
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

/**
 * Hands a membership to the player that `from` was paired with. If both are members, the earlier place stays, with
 * the weeks that either has won.
 */
export function transfer(group: Group, from: string, to: string): Group {
  const [kept, other] = group.members.filter(({ player }) => player === from || player === to);
  if (!kept) return group;
  const moved = withMember({ ...group, removed: group.removed.filter((player) => player !== to) }, {
    ...kept,
    player: to,
  });
  return other ? absorb(moved, { ...kept, player: to }, other) : moved;
}

function absorb(group: Group, kept: Member, other: Member): Group {
  const shared = group.closedWeeks.filter((week) =>
    [kept, other].every(({ id }) => winnersOf(week).includes(id))
  );
  const closedWeeks = group.closedWeeks.map(({ monday, points: { [other.id]: theirs, ...points } }) => ({
    monday,
    points: theirs ? { ...points, [kept.id]: Math.max(theirs, points[kept.id] ?? 0) } : points,
  }));
  const members = group.members.filter(({ id }) => id !== other.id);
  return withMember({ ...group, members, closedWeeks }, {
    ...kept,
    weeksWon: kept.weeksWon + other.weeksWon - shared.length,
  });
}

function checkFounder(group: Group, caller: Caller): void {
  if (caller.includes(group.members[0].player)) return;
  throw new InputError("not_founder", "Only the person who runs the group can do that.", {
    reason: "notFounder",
  });
}

export function removeMember(group: Group, caller: Caller, member: number): Group {
  checkFounder(group, caller);
  const player = group.members.find(({ id }) => id === member)?.player;
  if (!player) return group;
  const left = leave(group, [player]);
  return caller.includes(player) ? left : { ...left, removed: [...left.removed, player].slice(-MAX_MEMBERS) };
}

export function rename(group: Group, caller: Caller, title: string): Group {
  checkFounder(group, caller);
  return { ...group, title };
}

export function renew(group: Group, caller: Caller, id: string): Group {
  checkFounder(group, caller);
  return { ...group, id };
}

export function close(group: Group, caller: Caller): Group {
  checkFounder(group, caller);
  return { ...group, members: [] };
}
