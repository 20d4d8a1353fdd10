import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { findTable, parseRef } from "../../../../../server/tables/requests.ts";
import { streamTable } from "../../../../../server/tables/stream.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state, params, url }): Promise<Response> {
    const page = (["visible", "hidden"] as const).find((page) => page === url.searchParams.get("page"));
    return streamTable(state, await findTable(state, parseRef(params)), await state.caller.player(), page);
  },
};
