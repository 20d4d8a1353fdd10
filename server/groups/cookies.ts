/** Without one of these cookies a page never asks about groups, so that other players cost no reads. */
import type { RequestState } from "../http/state.ts";

export function setGroupsCookie(state: RequestState, hasGroups: boolean): void {
  state.cookies.set("groups", hasGroups ? "1" : "");
}

/** Names the group last opened without joining, whose scoreboard a board's page offers after the game. */
export function setInvitedCookie(state: RequestState, id: string): void {
  state.cookies.set("invited", id);
}
