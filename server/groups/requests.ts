/** What a request can do to a group. The forms and the API share these. */
import type { FreshContext } from "$fresh/server.ts";
import {
  close,
  type Group,
  leave,
  markSeen,
  removeMember,
  rename,
  renew,
} from "../../engine/groups/group.ts";
import { isGroupId } from "../../engine/groups/links.ts";
import { parseName } from "../../engine/name.ts";
import { changeGroup, noSuchGroup, readGroup, renewedId } from "../../store/groups/groups.ts";
import { createGroup, type GroupRequest, joinGroup } from "../../store/groups/memberships.ts";
import { idsOf } from "../../store/player/players.ts";
import { findBoard } from "../flood/boards.ts";
import type { RequestState } from "../http/state.ts";

export type GroupContext = Pick<FreshContext<RequestState>, "params" | "state" | "url">;

export type GroupAction =
  | { action: "join"; name: string }
  | { action: "rename"; title: string }
  | { action: "remove"; member: number }
  | { action: "leave" | "seen" | "renew" | "close" };

export function parseGroupId(text: string): string {
  const id = text.toLowerCase();
  if (!isGroupId(id)) throw noSuchGroup();
  return id;
}

export async function findGroup({ state, params }: Omit<GroupContext, "url">): Promise<Group> {
  const id = parseGroupId(params.id);
  return readGroup(state.db, id, idsOf(await state.caller.player()));
}

/** Takes the title, name and board as they were typed. */
export async function startGroup(
  state: RequestState,
  { title, name, board, form }: GroupRequest,
): Promise<Group> {
  const request = {
    title: parseName(title, { what: "title" }),
    name: parseName(name),
    board: board ? findBoard(board).path : null,
    form,
  };
  return await createGroup(state.db, await state.caller.player(), request);
}

export async function actOnGroup({ state, params }: GroupContext, request: GroupAction): Promise<Group> {
  const id = parseGroupId(params.id), player = await state.caller.player(), caller = idsOf(player);
  if (request.action === "join") {
    return await joinGroup(state.db, id, player, parseName(request.name));
  }
  const renewed = renewedId(id);
  return changeGroup(state.db, id, caller, (group) => {
    switch (request.action) {
      case "leave":
        return leave(group, caller);
      case "seen":
        return markSeen(group, caller);
      case "remove":
        return removeMember(group, caller, request.member);
      case "rename":
        return rename(group, caller, parseName(request.title, { what: "title" }));
      case "renew":
        return renew(group, caller, renewed);
      case "close":
        return close(group, caller);
    }
  });
}
