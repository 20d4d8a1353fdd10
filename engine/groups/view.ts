/** A group as one player may see it, and how its members rank. */
import type { Rivalry } from "../tables/rivalries.ts";
import type { Challenge } from "../flood/link.ts";
import { isFull } from "./limits.ts";

/** A member's first win on a board. */
export interface Score {
  /** Null until they have won. */
  moves: number | null;
  assisted: boolean;
  /** It followed a loss, an undo or a restart. */
  retried: boolean;
}

export interface MemberView extends Score {
  id: number;
  name: string;
  you: boolean;
  /** Why they have no `moves` although they have finished the board. A win is late once its week has closed. */
  missed?: "lost" | "late";
  /** The moves, once the caller has finished the board. */
  replay?: string;
  /** In a daily group, Monday to Sunday of the week shown. */
  week?: Score[];
  /** In a daily group, their points in that week. */
  points?: number;
  weeksWon?: number;
}

/** A week as it stood when it closed. */
export interface ClosedWeek {
  monday: string;
  /** By the ID of each member who scored. */
  points: Record<number, number>;
}

export interface GroupView {
  id: string;
  /** Changes with the day, the members and their wins. */
  version: string;
  title: string;
  /** The path of the board shown. */
  board: string;
  /** The day shown, or null in a challenge. */
  date: string | null;
  /** Whether the caller has won or lost a game on the board. */
  finished: boolean;
  /** Someone has joined or won, or a week has closed, since the caller last looked. */
  news: boolean;
  /** The founder has removed the caller. */
  removed?: boolean;
  /** The week shown if it is among those closed, or else the latest of them. */
  closedWeek?: ClosedWeek;
  /** Wins and losses at the group's tables. Only members see them. */
  rivalries?: Rivalry[];
  /** In the order of joining, so the founder is first. */
  members: MemberView[];
}

/** A line in a player's list of groups. */
export interface GroupSummary {
  id: string;
  title: string;
  /** Null for a daily group. */
  board: string | null;
  founder: string;
  /** The name of whoever set a challenge, unless they have left. */
  setter?: string;
  members: number;
  news: boolean;
}

/** The answer to `GET /api/groups`. */
export interface GroupList {
  /** Those with news first, then the latest joined. */
  groups: GroupSummary[];
  /** The groups that the player was removed from, until they have taken note. */
  removedFrom: { title: string }[];
  /** The name that the player last gave. */
  name: string;
}

export interface Ranked<Who = MemberView> {
  member: Who;
  /** From 1. Equals share a place. */
  place: number;
}

/** Lowest `cost` first. Equals keep their order. */
export function rankBy<Who>(members: Who[], cost: (member: Who) => number): Ranked<Who>[] {
  const costs = members.map(cost);
  return members
    .map((member, i) => ({ member, place: 1 + costs.filter((other) => other < costs[i]).length }))
    .sort((a, b) => a.place - b.place);
}

/** The members who have won the board shown. Fewest moves lead, and every assisted win comes after the rest. */
export function rankBoard(members: MemberView[]): Ranked[] {
  const won = members.filter(({ moves }) => moves !== null);
  const longest = Math.max(...won.map(({ moves }) => moves!));
  return rankBy(won, ({ moves, assisted }) => moves! + (assisted ? longest : 0));
}

/** A line of the scoreboard. Someone who has not scored has no place. */
export interface Line {
  member: MemberView;
  place?: number;
}

/** Every member: in a daily group by the week's points, and in a challenge by the board. */
export function rankMembers({ members, date }: Pick<GroupView, "members" | "date">): Line[] {
  const ranked = date
    ? rankBy(members.filter(({ points }) => points), ({ points }) => -points!)
    : rankBoard(members);
  const rest = members.filter((member) => !ranked.some((line) => line.member === member));
  return [...ranked, ...rest.map((member) => ({ member }))];
}

/** The IDs of those with the most points, who may have left since. */
export function winnersOf({ points }: ClosedWeek): number[] {
  const most = Math.max(...Object.values(points));
  return Object.keys(points).map(Number).filter((id) => points[id] === most);
}

/** The member who set a challenge, unless they have left. */
export function setterOf<Who extends { id: number }>({ members }: { members: Who[] }): Who | undefined {
  return members.find(({ id }) => id === 0);
}

/** What the way to the board carries: the setter's count or else the leader's, and for a visitor the invitation. */
export function challengeIn(view: GroupView): Challenge {
  const setter = view.date ? undefined : setterOf(view);
  const rival = setter?.moves ? setter : rankBoard(view.members).at(0)?.member;
  const invited = !view.members.some(({ you }) => you) && !isFull(view);
  return {
    ...rival && !rival.you && !view.finished && { beat: rival.moves!, withHelp: rival.assisted },
    ...invited && { group: view.id },
  };
}
