/** Gathers what a player may see of a group. */
import { type Attempt, type AttemptView, viewOfAttempt } from "../../engine/flood/attempt.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import { dueTimeOfWeek } from "../../engine/flood/streak.ts";
import { type Group, memberOf } from "../../engine/groups/group.ts";
import type { GroupView, Score } from "../../engine/groups/view.ts";
import { attemptIn, readAttemptRows } from "../../store/flood/attempts.ts";
import { hash } from "../../store/hash.ts";
import { idsOf } from "../../store/player/players.ts";
import { findBoard } from "../flood/boards.ts";
import type { GroupContext } from "./requests.ts";

/** The first win, unless it arrived after `due`. */
function entryOf(attempt: Attempt | undefined, due: number): AttemptView["win"] {
  return attempt?.win && attempt.win.arrivedAt < due ? viewOfAttempt(attempt).win : null;
}

function scoreOf(entry: AttemptView["win"]): Score {
  const { moves = null, assisted = false, retried = false } = entry ?? {};
  return { moves, assisted, retried };
}

/** The board that a daily group shows: that of `?date=`, or else of the caller's today. */
export function dailyBoardOf({ state, url }: GroupContext): string {
  return findBoard(`/daily/${url.searchParams.get("date") || dateIn(state.zone, Date.now())}`).path;
}

export async function readGroupView(ctx: GroupContext, group: Group): Promise<GroupView> {
  const { state } = ctx, board = group.board ?? dailyBoardOf(ctx);
  const date = group.board ? null : board.slice(-10);
  const player = await state.caller.player(), you = memberOf(group, idsOf(player));
  const [own, ...rows] = await readAttemptRows(
    state.db,
    [player.id, ...group.members.map((member) => member.player)],
    board,
  );
  const finished = attemptIn(own, board).first !== undefined;
  const due = date ? dueTimeOfWeek(date) : Infinity;
  const shown = {
    id: group.id,
    title: group.title,
    board,
    date,
    finished,
    members: group.members.map(({ id, name }, i) => {
      const entry = entryOf(attemptIn(rows[i], board), due);
      return {
        id,
        name,
        you: id === you?.id,
        ...scoreOf(entry),
        replay: finished ? entry?.replay : undefined,
        week: date ? Array.from({ length: 7 }, (_, day) => scoreOf(entryOf(rows[i]?.[day], due))) : undefined,
      };
    }),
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
