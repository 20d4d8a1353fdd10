/** Opening a table for members of a group. The form and the API share this. */
import { InputError } from "../../engine/errors.ts";
import { type Group, type Member, memberOf } from "../../engine/groups/group.ts";
import { idsOf } from "../../store/player/players.ts";
import { createTable, type TableRequest } from "../../store/tables/tables.ts";
import { findGroup } from "../groups/requests.ts";
import type { RequestState } from "../http/state.ts";

/** A group of the caller's, with them and the other members apart. */
export interface Company {
  group: Group;
  own: Member;
  others: Member[];
}

export async function findCompany(state: RequestState, id: string): Promise<Company> {
  const group = await findGroup({ state, params: { id } });
  const own = memberOf(group, idsOf(await state.caller.player()));
  if (!own) {
    throw new InputError("not_member", "Join the group first. Then you can invite its members.", {
      reason: "notMember",
    });
  }
  return { group, own, others: group.members.filter((member) => member !== own) };
}

/** `invited` are members' numbers. Everyone sits under the name that they have in the group. Returns the table's ID. */
export async function inviteMembers(
  state: RequestState,
  { group, own, others }: Company,
  invited: readonly number[],
  request: Omit<TableRequest, "seats" | "name" | "guests">,
): Promise<string> {
  const members = others.filter(({ id }) => invited.includes(id));
  if (invited.length === 0) {
    throw new InputError("bad_members", "Pick someone to play with.", { reason: "nobodyInvited" });
  }
  if (members.length < new Set(invited).size) {
    throw new InputError("bad_members", "You can only invite other people who are in this group.", {
      reason: "strangerInvited",
    });
  }
  const seats = [own, ...members].map(() => "human"), guests = { group: group.id, members };
  return createTable(state.db, await state.caller.player(), { ...request, seats, name: own.name, guests });
}
