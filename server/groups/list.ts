/** Gathers a player's list of groups. */
import { InputError } from "../../engine/errors.ts";
import { type Caller, type Group, memberOf } from "../../engine/groups/group.ts";
import { isFull } from "../../engine/groups/limits.ts";
import type { GroupList, GroupSummary } from "../../engine/groups/view.ts";
import { readGroup } from "../../store/groups/groups.ts";
import { readGroups } from "../../store/groups/memberships.ts";
import { idsOf } from "../../store/player/players.ts";
import type { RequestState } from "../http/state.ts";
import { parseGroupId, setGroupsCookie, setInvitedCookie } from "./requests.ts";

function summaryOf(group: Group, caller: Caller): GroupSummary {
  const { id, title, board, members } = group;
  const news = memberOf(group, caller)?.news ?? false;
  return { id, title, board, founder: members[0].name, members: members.length, news };
}

async function readInvitation(state: RequestState, caller: Caller): Promise<GroupSummary | undefined> {
  try {
    const group = await readGroup(state.db, parseGroupId(state.cookies.get("invited") ?? ""), caller);
    if (!memberOf(group, caller) && !isFull(group)) return summaryOf(group, caller);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export async function readGroupList(state: RequestState): Promise<GroupList> {
  const player = await state.caller.player(), caller = idsOf(player);
  const [{ groups, name }, invitation] = await Promise.all([
    readGroups(state.db, player),
    readInvitation(state, caller),
  ]);
  setGroupsCookie(state, groups.length > 0);
  if (!invitation) setInvitedCookie(state, "");
  const summaries = groups.reverse().map((group) => summaryOf(group, caller));
  return { groups: summaries.sort((a, b) => Number(b.news) - Number(a.news)), invitation, name };
}
