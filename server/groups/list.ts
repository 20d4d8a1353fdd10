/** Gathers a player's list of groups. */
import type { Caller, Group } from "../../engine/groups/group.ts";
import { type GroupList, type GroupSummary, setterOf } from "../../engine/groups/view.ts";
import { hasNews } from "../../engine/groups/weeks.ts";
import { readGroups } from "../../store/groups/memberships.ts";
import { idsOf } from "../../store/player/players.ts";
import type { RequestState } from "../http/state.ts";

function summaryOf(group: Group, caller: Caller): GroupSummary {
  const { id, title, board, members } = group;
  const setter = board ? setterOf(group)?.name : undefined, news = hasNews(group, caller, Date.now());
  return { id, title, board, founder: members[0].name, setter, members: members.length, news };
}

/** Those with news first, then the latest joined. */
export function summariesOf(groups: Group[], caller: Caller): GroupSummary[] {
  return groups.toReversed().map((group) => summaryOf(group, caller)).sort((a, b) =>
    Number(b.news) - Number(a.news)
  );
}

export async function readGroupList(state: RequestState): Promise<GroupList> {
  const player = await state.caller.player(),
    { groups, removedFrom, name } = await readGroups(state.db, player);
  return {
    groups: summariesOf(groups, idsOf(player)),
    removedFrom: removedFrom.map(({ title }) => ({ title })),
    name,
  };
}
