import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { readJson } from "../../../../../server/http/body.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { answerWith, tableId } from "../../../../../server/tables/requests.ts";
import { askForSeat } from "../../../../../store/tables/tables.ts";

const Body = v.object({ seat: v.number() });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, ctx): Promise<Response> {
    const { seat } = await readJson(req, Body);
    return answerWith(
      ctx,
      await askForSeat(ctx.state.db, tableId(ctx), await ctx.state.caller.player(), seat),
    );
  },
};
