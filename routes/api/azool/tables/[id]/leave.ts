import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { answerWith, tableId } from "../../../../../server/tables/requests.ts";
import { leaveTable } from "../../../../../store/tables/tables.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, ctx): Promise<Response> {
    return answerWith(ctx, await leaveTable(ctx.state.db, tableId(ctx), await ctx.state.caller.player()));
  },
};
