import { addDays } from "../../engine/flood/daily.ts";
import { dateRange } from "../../words/dates.ts";

import {
  type ClosedWeek,
  type GroupView,
  rankBoard,
  rankBy,
  type Score,
  setterOf,
  winnersOf,
} from "../../engine/groups/view.ts";
import { sayList, sayNumber } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

export function weekName(monday: string): string {
  return dateRange(monday, addDays(monday, 6));
}

/** What sets a win apart from a first, unaided try, or "" if nothing does. */
export function marksOf({ assisted, retried }: Score): string {
  return sayList([...assisted ? [say.scoreboard.withHelp] : [], ...retried ? [say.scoreboard.retried] : []], {
    style: "narrow",
  });
}

export function challengeHeading(view: GroupView): string {
  const setter = setterOf(view);
  if (!setter) return say.scoreboard.theChallenge;
  if (setter.you) return say.scoreboard.yourChallenge;
  const { name } = setter;
  return view.finished ? say.scoreboard.theirChallenge({ name }) : say.groups.challengesYou({ name });
}

/** Who has the fewest moves on the board shown. */
export function leadOf({ members }: GroupView): string {
  const leaders = rankBoard(members).filter(({ place }) => place === 1).map(({ member }) => member);
  if (leaders.length === 0) return say.scoreboard.noLead;
  const [{ name, moves, assisted }] = leaders, you = leaders.some(({ you }) => you);
  const lead = { name, moves: moves!, helped: assisted, players: leaders.length };
  if (leaders.length === 1) return you ? say.scoreboard.youLead(lead) : say.scoreboard.leads(lead);
  return you ? say.scoreboard.youShareLead(lead) : say.scoreboard.shareLead(lead);
}

/** The line with which a link to the group unfurls. */
export function invitationOf(view: GroupView): string {
  if (view.date) return say.groups.joinDaily({ group: view.title });
  const setter = setterOf(view);
  if (!setter) return say.groups.aChallenge({ group: view.title });
  const { name, moves, assisted: helped } = setter;
  if (!moves) return say.groups.challengesYou({ name });
  const dare = view.board.startsWith("/puzzle/") ? say.groups.challengesToMatch : say.groups.challengesToBeat;
  return dare({ name, moves, helped });
}

export function winnersLine({ members }: GroupView, week: ClosedWeek): string {
  const winners = winnersOf(week).map((id) => members.find((member) => member.id === id));
  if (winners.length === 0) return say.scoreboard.nobodyWon;
  if (winners.length === 1 && winners[0]?.you) return say.scoreboard.youWon;
  const names = winners.map((winner) => winner?.name ?? say.scoreboard.leaver);
  return say.scoreboard.won({ names: sayList(names), count: names.length });
}

/** A closed week to share: the first three places, and the player's own. */
export function weekText({ title, members }: GroupView, { monday, points }: ClosedWeek): string {
  // Those who have left keep their places, so that nobody moves up to a medal.
  const lines = rankBy(Object.keys(points).map(Number), (id) => -points[id]).flatMap(
    ({ member: id, place }) => {
      const member = members.find((member) => member.id === id), medal = MEDALS.at(place - 1);
      if (!member || !medal && !member.you) return [];
      return say.scoreboard.sharedLine({
        place: medal ?? `${sayNumber(place)}.`,
        name: member.name,
        points: points[id],
      });
    },
  );
  return [say.scoreboard.sharedTitle({ group: title }), weekName(monday), ...lines].join("\n");
}
