import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { tableId } from "../../../../../server/tables/requests.ts";
import { createPass } from "../../../../../store/tables/tables.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, ctx): Promise<Response> {
    return Response.json({
      pass: await createPass(ctx.state.db, tableId(ctx), await ctx.state.caller.player()),
    });
  },
};
