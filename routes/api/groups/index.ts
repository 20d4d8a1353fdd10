import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { startGroup } from "../../../server/groups/requests.ts";
import { readGroupList, withGroupsCookie } from "../../../server/groups/views.ts";
import { readJson } from "../../../server/http/body.ts";
import { readCookie } from "../../../server/http/cookies.ts";
import type { RequestState } from "../../../server/http/state.ts";

const Body = v.object({ title: v.string(), name: v.string(), board: v.nullish(v.string(), null) });

export const handler: Handlers<unknown, RequestState> = {
  async GET(req, { state }): Promise<Response> {
    const list = await readGroupList(state, readCookie(req, "invited"));
    return withGroupsCookie(Response.json(list), state, list.groups.length > 0);
  },

  async POST(req, { state }): Promise<Response> {
    const { id } = await startGroup(state, await readJson(req, Body));
    return withGroupsCookie(Response.json({ id }), state);
  },
};
