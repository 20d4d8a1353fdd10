/** Gathers what a player may see of a group. */
import { dateIn } from "../../engine/flood/daily.ts";
import { type Caller, type Group, memberOf } from "../../engine/groups/group.ts";
import type { GroupView, Score } from "../../engine/groups/view.ts";
import { type Entry, entryIn, readEntryRows } from "../../store/flood/entries.ts";
import { hash } from "../../store/hash.ts";
import { idsOf } from "../../store/player/players.ts";
import { findBoard } from "../flood/boards.ts";
import type { GroupContext } from "./requests.ts";

/** A group with more members than this takes several batches of reads, and counts as a costly read. */
const FEW_MEMBERS = 9;
/** About twice a full group's week of ordinary games. */
const MANY_MOVES = 20_000;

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
  if (group.members.length > FEW_MEMBERS) state.limitCostlyRead();
  const date = group.board ? null : board.slice(-10);
  const player = await state.player(), you = memberOf(group, idsOf(player));
  const [own, ...rows] = await readEntryRows(
    state.db,
    [player.id, ...group.members.map((member) => member.player)],
    board,
  );
  const size = rows.flat().reduce((sum, entry) => sum + (entry?.moves?.length ?? 0), 0);
  if (size > MANY_MOVES) state.limitCostlyRead(size);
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
  const version = versionOf(group, boardShown(ctx, group), idsOf(await ctx.state.player()));
  if (ctx.url.searchParams.get("unless") === version) return new Response(null, { status: 204 });
  return Response.json(await readGroupView(ctx, group));
}
