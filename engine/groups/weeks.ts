/**
 * A daily group's weeks. A week opens with a member's first win in it, and is closed from the moment that its results are all
 * due. Whoever next changes the group writes that down first, and until then each reader works it out, so the winner
 * does not depend on when anyone comes.
 */
import { addDays, latestDate, mondayOf } from "../flood/daily.ts";
import { dueTimeOfWeek } from "../flood/streak.ts";
import { type Caller, type Group, memberOf } from "./group.ts";
import { WEEKS_KEPT } from "./limits.ts";
import { type Score, winnersOf } from "./view.ts";

/** The points for a day's fewest moves. */
export const TOP_POINTS = 10;

/**
 * The points of each of `weeks`, which run from Monday to Sunday. A win scores `TOP_POINTS`, less one for each move
 * over the day's fewest, and at least 1. An assisted win scores 1.
 */
export function pointsOf(weeks: Score[][]): number[] {
  const fewest = (day: number): number =>
    Math.min(...weeks.map((week) => week[day].assisted ? Infinity : week[day].moves ?? Infinity));
  return weeks.map((week) =>
    week.reduce((sum, { moves, assisted }, day) => {
      if (moves === null) return sum;
      return sum + (assisted ? 1 : Math.max(1, TOP_POINTS - (moves - fewest(day))));
    }, 0)
  );
}

/** The Mondays of the weeks that have begun somewhere and not closed. */
export function weeksInPlay(now: number): string[] {
  const latest = mondayOf(latestDate(now));
  return [addDays(latest, -7), latest].filter((monday) => now < dueTimeOfWeek(monday));
}

/** Notes that the week of `date` is being played, unless it is too late for that. */
export function openWeek(group: Group, date: string, now: number): Group {
  const monday = mondayOf(date);
  if (group.board || dueTimeOfWeek(monday) <= now || group.openWeeks.includes(monday)) return group;
  return { ...group, openWeeks: [...group.openWeeks, monday].sort() };
}

/** The Mondays of the weeks that have closed and are not yet written down, oldest first. */
export function dueWeeks({ openWeeks }: Group, now: number): string[] {
  return openWeeks.filter((monday) => dueTimeOfWeek(monday) <= now);
}

/** It takes two for a week to have a winner. */
function hasRivals({ members }: Group): boolean {
  return members.length > 1;
}

/** Writes down the week of `monday`, from each member's scores in it. */
export function closeWeek(group: Group, monday: string, weeks: Score[][]): Group {
  const openWeeks = group.openWeeks.filter((open) => open !== monday);
  if (!hasRivals(group)) return { ...group, openWeeks };
  const scorers = pointsOf(weeks).flatMap((points, i) => points > 0 ? [[group.members[i].id, points]] : []);
  const week = { monday, points: Object.fromEntries(scorers) }, winners = winnersOf(week);
  return {
    ...group,
    openWeeks,
    closedWeeks: [...group.closedWeeks, week].slice(-WEEKS_KEPT),
    members: group.members.map((member) => ({
      ...member,
      news: true,
      weeksWon: member.weeksWon + Number(winners.includes(member.id)),
    })),
  };
}

/** Whether someone has joined or won, or a week has closed, since the caller last looked. It needs no results. */
export function hasNews(group: Group, caller: Caller, now: number): boolean {
  const member = memberOf(group, caller);
  return !!member && (member.news || hasRivals(group) && dueWeeks(group, now).length > 0);
}
