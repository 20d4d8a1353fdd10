import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { findTable } from "../../../../../server/tables/requests.ts";
import { streamTable } from "../../../../../server/tables/stream.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    // First, so that a flood of streams is refused before it reaches KV.
    const page = (["visible", "hidden"] as const).find((state) => state === ctx.url.searchParams.get("page"));
    return streamTable(ctx.state, await findTable(ctx), await ctx.state.caller.player(), page);
  },
};
