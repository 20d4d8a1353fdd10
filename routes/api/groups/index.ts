import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { readGroupList } from "../../../server/groups/list.ts";
import { startGroup } from "../../../server/groups/requests.ts";
import { readJson } from "../../../server/http/body.ts";
import type { RequestState } from "../../../server/http/state.ts";

const Body = v.object({ title: v.string(), name: v.string(), board: v.nullish(v.string(), null) });

export const handler: Handlers<unknown, RequestState> = {
  GET: async (_req, { state }) => Response.json(await readGroupList(state)),

  async POST(req, { state }): Promise<Response> {
    const { id } = await startGroup(state, await readJson(req, Body));
    return Response.json({ id });
  },
};
