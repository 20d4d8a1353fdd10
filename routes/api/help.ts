import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { noteHelp } from "../../server/flood/attempts.ts";
import { readJson } from "../../server/http/body.ts";
import type { RequestState } from "../../server/http/state.ts";

const Body = v.object({ board: v.string() });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    await noteHelp(state, (await readJson(req, Body)).board);
    return Response.json({ helped: true });
  },
};
