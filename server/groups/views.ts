/** Gathers what a player may see of their groups. */
import { InputError } from "../../engine/errors.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import { type Caller, type Group, memberOf } from "../../engine/groups/group.ts";
import { MAX_MEMBERS } from "../../engine/groups/limits.ts";
import type { GroupList, GroupSummary, GroupView, Score } from "../../engine/groups/view.ts";
import { type Entry, entryIn, readEntryRows } from "../../store/entries.ts";
import { readGroup } from "../../store/groups.ts";
import { readGroups } from "../../store/memberships.ts";
import { idsOf } from "../../store/players.ts";
import { findBoard } from "../flood/boards.ts";
import { setCookie } from "../http/cookies.ts";
import type { RequestState } from "../http/state.ts";
import { type GroupContext, parseGroupId } from "./requests.ts";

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

export async function readGroupView(ctx: GroupContext, group: Group): Promise<GroupView> {
  const { state } = ctx, board = group.board ?? dailyBoardOf(ctx);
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

function summaryOf(group: Group, caller: Caller): GroupSummary {
  const { id, title, board, members } = group;
  const news = memberOf(group, caller)?.news ?? false;
  return { id, title, board, founder: members[0].name, members: members.length, news };
}

async function readInvitation(
  state: RequestState,
  id: string,
  caller: Caller,
): Promise<GroupSummary | undefined> {
  try {
    const group = await readGroup(state.db, parseGroupId(id), caller);
    if (!memberOf(group, caller) && group.members.length < MAX_MEMBERS) return summaryOf(group, caller);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** `invited` is the cookie of that name. */
export async function readGroupList(state: RequestState, invited = ""): Promise<GroupList> {
  const player = await state.player(), caller = idsOf(player);
  const [{ groups, name }, invitation] = await Promise.all([
    readGroups(state.db, player),
    readInvitation(state, invited, caller),
  ]);
  const summaries = groups.reverse().map((group) => summaryOf(group, caller));
  return { groups: summaries.sort((a, b) => Number(b.news) - Number(a.news)), invitation, name };
}

/** Sets the cookie without which a page never asks about groups, so that other players cost no reads. */
export function withGroupsCookie(response: Response, state: RequestState, hasGroups = true): Response {
  setCookie(response.headers, "groups", hasGroups ? "1" : null, state);
  return response;
}
