import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { describeTable, findTable, parseRef } from "../../../../../server/tables/requests.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state, params }): Promise<Response> {
    return Response.json(await describeTable(state, await findTable(state, parseRef(params))));
  },
};
