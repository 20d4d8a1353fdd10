/** Gathers a player's list of groups. */
import type { Caller, Group } from "../../engine/groups/group.ts";
import { type GroupList, type GroupSummary, setterOf } from "../../engine/groups/view.ts";
import { hasNews } from "../../engine/groups/weeks.ts";
import type { Db } from "../../store/db.ts";
import { readGroups } from "../../store/groups/memberships.ts";
import { idsOf, type Player } from "../../store/player/players.ts";
import type { RequestState } from "../http/state.ts";

function summaryOf(group: Group, caller: Caller): GroupSummary {
  const { id, title, board, members } = group;
  const setter = board ? setterOf(group)?.name : undefined, news = hasNews(group, caller, Date.now());
  return { id, title, board, founder: members[0].name, setter, members: members.length, news };
}

/** Those with news first, then the latest joined. */
export async function readGroupsOf(db: Db, player: Player): Promise<GroupList> {
  const { groups, removedFrom, name } = await readGroups(db, player);
  const summaries = groups.toReversed().map((group) => summaryOf(group, idsOf(player)));
  return {
    groups: summaries.sort((a, b) => Number(b.news) - Number(a.news)),
    removedFrom: removedFrom.map(({ title }) => ({ title })),
    name,
  };
}

export async function readGroupList({ db, caller }: RequestState): Promise<GroupList> {
  return readGroupsOf(db, await caller.player());
}
