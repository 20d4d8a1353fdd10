/** Gathers what a player may see of a group. */
import { dateIn } from "../../engine/flood/daily.ts";
import { type Caller, type Group, memberOf } from "../../engine/groups/group.ts";
import type { GroupView, Score } from "../../engine/groups/view.ts";
import { type Entry, entryIn, readEntryRows } from "../../store/flood/entries.ts";
import { hash } from "../../store/hash.ts";
import { idsOf } from "../../store/player/players.ts";
import { findBoard } from "../flood/boards.ts";
import type { GroupContext } from "./requests.ts";

function scoreOf(entry?: Entry | null): Score {
  if (!entry?.moves) return { moves: null, assisted: false, retried: false };
  return { moves: entry.moves.length, assisted: entry.assisted, retried: entry.retried };
}

/** The board that a daily group shows: that of `?date=`, or else of the caller's today. */
export function dailyBoardOf({ state, url }: GroupContext): string {
  return findBoard(`/daily/${url.searchParams.get("date") || dateIn(state.zone, Date.now())}`).path;
}

function boardShown(ctx: GroupContext, group: Group): string {
  return group.board ?? dailyBoardOf(ctx);
}

/** A win is stored before it is announced, so a view is never older than its version. */
function versionOf(group: Group, board: string, caller: Caller): string {
  const members = group.members.map(({ id, name, announced }) => [id, name, announced]);
  return hash(JSON.stringify([group.id, board, memberOf(group, caller)?.id, members]));
}

export async function readGroupView(ctx: GroupContext, group: Group): Promise<GroupView> {
  const { state } = ctx, board = boardShown(ctx, group);
  const date = group.board ? null : board.slice(-10);
  const player = await state.caller.player(), you = memberOf(group, idsOf(player));
  const [own, ...rows] = await readEntryRows(
    state.db,
    [player.id, ...group.members.map((member) => member.player)],
    board,
  );
  const finished = entryIn(own, board) !== null;
  return {
    id: group.id,
    version: versionOf(group, board, idsOf(player)),
    title: group.title,
    board,
    date,
    finished,
    news: you?.news ?? false,
    members: group.members.map(({ id, name }, i) => {
      const entry = entryIn(rows[i], board);
      return {
        id,
        name,
        you: id === you?.id,
        ...scoreOf(entry),
        replay: finished ? entry?.moves ?? undefined : undefined,
        week: date ? Array.from({ length: 7 }, (_, day) => scoreOf(rows[i]?.[day])) : undefined,
      };
    }),
  };
}

/** The API's answer. With `?unless=` naming the present version it is empty, and reads no results. */
export async function answerWithGroup(ctx: GroupContext, group: Group): Promise<Response> {
  const version = versionOf(group, boardShown(ctx, group), idsOf(await ctx.state.caller.player()));
  if (ctx.url.searchParams.get("unless") === version) return new Response(null, { status: 204 });
  return Response.json(await readGroupView(ctx, group));
}
