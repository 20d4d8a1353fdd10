import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { parseName } from "../../../../engine/name.ts";
import { parseWith, readJson } from "../../../../server/http/body.ts";
import type { RequestState } from "../../../../server/http/state.ts";
import { findCompany, inviteMembers } from "../../../../server/tables/invitations.ts";
import { listTables } from "../../../../server/tables/lobby.ts";
import { parseKind } from "../../../../server/tables/requests.ts";
import { createTable } from "../../../../store/tables/tables.ts";

const Body = v.pipe(
  v.looseObject({
    relaxed: v.nullish(v.boolean(), false),
    brisk: v.nullish(v.boolean(), false),
    group: v.nullish(v.string()),
  }),
  v.check(({ relaxed, brisk }) => !(relaxed && brisk), 'must not be both "relaxed" and "brisk"'),
);
const Seats = v.object({ seats: v.array(v.string()), name: v.nullish(v.string()) });
const Members = v.object({ members: v.array(v.number()) });

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state, params }): Promise<Response> {
    return Response.json(await listTables(state, parseKind(params.game)));
  },

  async POST(req, { state, params }): Promise<Response> {
    const kind = parseKind(params.game), body = await readJson(req, Body), { relaxed, brisk, group } = body;
    if (group) {
      const { members } = parseWith(Members, body), company = await findCompany(state, group);
      return Response.json({ id: await inviteMembers(state, company, members, { kind, relaxed, brisk }) });
    }
    const { seats, name } = parseWith(Seats, body);
    const request = { kind, seats, relaxed, brisk, name: name ? parseName(name) : undefined };
    const id = await createTable(state.db, await state.caller.player(), request);
    return Response.json({ id });
  },
};
