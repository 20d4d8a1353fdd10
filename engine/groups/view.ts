/** A group as one player may see it, and how its members rank. */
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
  /** The moves, once the caller has finished the board. */
  replay?: string;
  /** In a daily group, Monday to Sunday of the week shown. */
  week?: Score[];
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
  /** Someone has joined or won since the caller last looked. */
  news: boolean;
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
  members: number;
  news: boolean;
}

/** The answer to `GET /api/groups`. */
export interface GroupList {
  /** Those with news first, then the latest joined. */
  groups: GroupSummary[];
  /** The name that the player last gave. */
  name: string;
}

/** The points for a day's fewest moves. */
export const TOP_POINTS = 10;

export interface Ranked {
  member: MemberView;
  /** From 1. Equals share a place. */
  place: number;
}

/** Best first, by `cost`. */
function rank(members: MemberView[], cost: (member: MemberView) => number): Ranked[] {
  const costs = members.map(cost);
  return members
    .map((member, i) => ({ member, place: 1 + costs.filter((other) => other < costs[i]).length }))
    .sort((a, b) => a.place - b.place);
}

/** The members who have won the board shown. Fewest moves lead, and every assisted win comes after the rest. */
export function rankBoard(members: MemberView[]): Ranked[] {
  const won = members.filter(({ moves }) => moves !== null);
  const longest = Math.max(...won.map(({ moves }) => moves!));
  return rank(won, ({ moves, assisted }) => moves! + (assisted ? longest : 0));
}

/** For each day of the week, the fewest moves of any unassisted win, or Infinity. */
export function bestOfDays(members: MemberView[]): number[] {
  return Array.from(
    { length: 7 },
    (_, day) =>
      Math.min(...members.map(({ week }) => week![day].assisted ? Infinity : week![day].moves ?? Infinity)),
  );
}

/** A win scores `TOP_POINTS`, less one for each move over the day's best, and at least 1. An assisted win scores 1. */
export function rankWeek(members: MemberView[]): (Ranked & { points: number })[] {
  const best = bestOfDays(members);
  const pointsOf = ({ week }: MemberView): number =>
    week!.reduce((sum, { moves, assisted }, day) => {
      if (moves === null) return sum;
      return sum + (assisted ? 1 : Math.max(1, TOP_POINTS - (moves - best[day])));
    }, 0);
  return rank(members, (member) => -pointsOf(member)).map((row) => ({
    ...row,
    points: pointsOf(row.member),
  }));
}

/** The member who set a challenge, unless they have left. */
export function setterOf({ members }: GroupView): MemberView | undefined {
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
