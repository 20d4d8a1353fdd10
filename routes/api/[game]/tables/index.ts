import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { parseName } from "../../../../engine/name.ts";
import { readJson } from "../../../../server/http/body.ts";
import type { RequestState } from "../../../../server/http/state.ts";
import { listTables } from "../../../../server/tables/lobby.ts";
import { parseKind } from "../../../../server/tables/requests.ts";
import { createTable } from "../../../../store/tables/tables.ts";

const Body = v.object({
  seats: v.array(v.string()),
  name: v.nullish(v.string()),
  relaxed: v.nullish(v.boolean(), false),
});

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state, params }): Promise<Response> {
    return Response.json(await listTables(state, parseKind(params.game)));
  },

  async POST(req, { state, params }): Promise<Response> {
    const kind = parseKind(params.game), { seats, name, relaxed } = await readJson(req, Body);
    const request = { kind, seats, relaxed, name: name ? parseName(name) : undefined };
    const id = await createTable(state.db, await state.caller.player(), request);
    return Response.json({ id });
  },
};
