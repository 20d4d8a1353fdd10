/** Gathers what a player may see of a group. */
import type { Attempt } from "../../engine/flood/attempt.ts";
import { dateIn, mondayOf } from "../../engine/flood/daily.ts";
import { type Group, memberOf, wasRemoved } from "../../engine/groups/group.ts";
import type { ClosedWeek, GroupView, MemberView } from "../../engine/groups/view.ts";
import { pointsOf } from "../../engine/groups/weeks.ts";
import { rivalriesOf } from "../../engine/tables/rivalries.ts";
import { attemptIn, type AttemptRow, readAttemptRows } from "../../store/flood/attempts.ts";
import { entryOf, scoreOf, weekOf, withWeeksClosed } from "../../store/groups/weeks.ts";
import { hash } from "../../store/hash.ts";
import { idsOf } from "../../store/player/players.ts";
import { findBoard } from "../flood/boards.ts";
import type { GroupContext } from "./requests.ts";

/** The board that a daily group shows: that of `?date=`, or else of the caller's today. */
export function dailyBoardOf({ state, url }: GroupContext): string {
  return findBoard(`/daily/${url.searchParams.get("date") || dateIn(state.zone, Date.now())}`).path;
}

/** What a member has done on the board shown. Their moves are only for a caller who has `finished` it. */
function resultOf(
  attempt: Attempt,
  date: string | null,
  finished: boolean,
): Omit<MemberView, "id" | "name" | "you"> {
  const entry = entryOf(attempt, date);
  if (entry) return { ...scoreOf(entry), replay: finished ? entry.replay : undefined };
  return { ...scoreOf(null), missed: attempt.first && (attempt.win ? "late" : "lost") };
}

/** What a daily group adds to each member. The points of a closed week are those that it closed with. */
function standingsOf(group: Group, date: string, rows: (AttemptRow | null)[]): Partial<MemberView>[] {
  const weeks = rows.map((row) => weekOf(row, date)),
    points = pointsOf(weeks),
    closed = closedWeekOf(group, date);
  return group.members.map(({ id, weeksWon }, i) => ({
    week: weeks[i],
    points: closed ? closed.points[id] ?? 0 : points[i],
    weeksWon,
  }));
}

function closedWeekOf({ closedWeeks }: Group, date: string): ClosedWeek | undefined {
  return closedWeeks.find(({ monday }) => monday === mondayOf(date));
}

export async function readGroupView(ctx: GroupContext, stored: Group): Promise<GroupView> {
  const { db } = ctx.state, board = stored.board ?? dailyBoardOf(ctx);
  const date = stored.board ? null : board.slice(-10);
  const player = await ctx.state.caller.player(), caller = idsOf(player);
  const [group, [own, ...rows]] = await Promise.all([
    withWeeksClosed(stored, (keys) => db.getMany(keys)),
    readAttemptRows(db, [player.id, ...stored.members.map((member) => member.player)], board),
  ]);
  const you = memberOf(group, caller), finished = attemptIn(own, board).first !== undefined;
  const standings = date ? standingsOf(group, date, rows) : [];
  const shown = {
    id: group.id,
    title: group.title,
    board,
    date,
    finished,
    removed: !you && wasRemoved(group, caller) || undefined,
    closedWeek: date ? closedWeekOf(group, date) ?? group.closedWeeks.at(-1) : undefined,
    rivalries: you && rivalriesOf(group.wins ?? {}, group.members, you.id),
    members: group.members.map(({ id, name }, i) => ({
      id,
      name,
      you: id === you?.id,
      ...resultOf(attemptIn(rows[i], board), date, finished),
      ...standings[i],
    })),
  };
  return { ...shown, version: hash(JSON.stringify(shown)), news: you?.news ?? false };
}

/** The API's answer. With `?unless=` naming the present version it is empty. */
export async function answerWithGroup(ctx: GroupContext, group: Group): Promise<Response> {
  const view = await readGroupView(ctx, group);
  return ctx.url.searchParams.get("unless") === view.version
    ? new Response(null, { status: 204 })
    : Response.json(view);
}
