import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { tableId } from "../../../../../server/tables/requests.ts";
import { openRematch } from "../../../../../store/tables/tables.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, ctx): Promise<Response> {
    return Response.json({
      id: await openRematch(ctx.state.db, tableId(ctx), await ctx.state.caller.player()),
    });
  },
};
