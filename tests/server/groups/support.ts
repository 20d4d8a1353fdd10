/** Steps that the tests of groups share. */
import type { GroupList, GroupView } from "../../../engine/groups/view.ts";
import type { Client, TestApp } from "../../support/app.ts";
import { smallGame } from "../support.ts";

export const GAME = smallGame("challenge");

/** Returns the path of the group in the API. A null `board` makes a daily group. */
export async function found(
  client: Client,
  name: string,
  board: string | null = GAME.board,
): Promise<string> {
  const { id } = await client.json<{ id: string }>("/api/groups", { title: "Family", name, board });
  return `/api/groups/${id}`;
}

export const pageOf = (group: string): string => group.slice("/api".length);
export const view = (client: Client, group: string): Promise<GroupView> => client.json(group);
export const list = (client: Client): Promise<GroupList> => client.json("/api/groups");

export async function joined(app: TestApp, group: string, name: string): Promise<Client> {
  const client = app.client();
  await client.json(`${group}/join`, { name });
  return client;
}

/** Each member's count of moves by name, with "(you)" after the caller's. */
export async function scores(client: Client, group: string): Promise<Record<string, number | null>> {
  const { members } = await view(client, group);
  return Object.fromEntries(members.map(({ name, you, moves }) => [you ? `${name} (you)` : name, moves]));
}
