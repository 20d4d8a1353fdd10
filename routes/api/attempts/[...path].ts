import type { Handlers } from "$fresh/server.ts";
import { readBoardRecord } from "../../../server/flood/attempts.ts";
import type { RequestState } from "../../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: async (_req, { state, params, url }) =>
    Response.json(await readBoardRecord(state, `/${params.path}`, url.searchParams.get("moves"))),
};
