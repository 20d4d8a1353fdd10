import { addDays } from "../../engine/flood/daily.ts";
import { dateRange } from "../../words/dates.ts";
import { boardTitle, parseBoardPath } from "../../engine/flood/path.ts";
import {
  type ClosedWeek,
  type GroupView,
  rankBoard,
  rankBy,
  type Score,
  setterOf,
  winnersOf,
} from "../../engine/groups/view.ts";
import { count, isolated } from "../../engine/words.ts";
import { dare } from "../flood/words.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

export function titleOfBoard(path: string): string {
  return boardTitle(parseBoardPath(path));
}

export function weekName(monday: string): string {
  return dateRange(monday, addDays(monday, 6));
}

/** What sets a win apart from a first, unaided try, or "" if nothing does. */
export function marksOf({ assisted, retried }: Score): string {
  return [assisted && "with help", retried && "not first try"].filter(Boolean).join(", ");
}

export function challengeHeading(view: GroupView): string {
  const setter = setterOf(view);
  if (!setter) return "The challenge";
  if (setter.you) return "Your challenge";
  return view.finished ? `${isolated(setter.name)}'s challenge` : `${isolated(setter.name)} challenges you`;
}

/** Who has the fewest moves on the board shown. */
export function leadOf({ members }: GroupView): string {
  const leaders = rankBoard(members).filter(({ place }) => place === 1).map(({ member }) => member);
  if (leaders.length === 0) return "Nobody here has won it yet.";
  const [{ name, moves: taken, assisted }] = leaders, you = leaders.some(({ you }) => you);
  const moves = assisted ? `${count(taken!, "move")} (made with help)` : count(taken!, "move");
  if (leaders.length === 1) return you ? `You lead with ${moves}.` : `${isolated(name)} leads with ${moves}.`;
  return you
    ? `You share the lead with ${moves}.`
    : `${leaders.length} players share the lead with ${moves}.`;
}

/** The line with which a link to the group unfurls. */
export function invitationOf(view: GroupView): string {
  if (view.date) return `Join ${view.title} on the daily board`;
  const setter = setterOf(view);
  if (!setter) return `A challenge: ${view.title}`;
  if (!setter.moves) return `${setter.name} challenges you`;
  return `${setter.name} challenges you to ${dare(view.board, setter.moves, setter.assisted)}`;
}

export function winnersLine({ members }: GroupView, week: ClosedWeek): string {
  const winners = winnersOf(week).map((id) => members.find((member) => member.id === id));
  if (winners.length === 0) return "Nobody won the week";
  if (winners.length === 1 && winners[0]?.you) return "You won the week!";
  const names = winners.map((winner) => winner ? isolated(winner.name) : "Someone who has left");
  return `${new Intl.ListFormat("en").format(names)} won the week!`;
}

/** A closed week to share: the first three places, and the player's own. */
export function weekText({ title, members }: GroupView, { monday, points }: ClosedWeek): string {
  // Those who have left keep their places, so that nobody moves up to a medal.
  const lines = rankBy(Object.keys(points).map(Number), (id) => -points[id]).flatMap(
    ({ member: id, place }) => {
      const member = members.find((member) => member.id === id), medal = MEDALS.at(place - 1);
      if (!member || !medal && !member.you) return [];
      return `${medal ?? `${place}.`} ${isolated(member.name)}: ${count(points[id], "point")}`;
    },
  );
  return [`Color Match: ${isolated(title)}`, weekName(monday), ...lines].join("\n");
}
