import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { readJson } from "../../../../../server/http/body.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { answerWith, tableId } from "../../../../../server/tables/requests.ts";
import { handOver } from "../../../../../store/tables/tables.ts";

const Body = v.object({ claim: v.number(), agree: v.boolean() });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, ctx): Promise<Response> {
    const { claim, agree } = await readJson(req, Body);
    return answerWith(
      ctx,
      await handOver(ctx.state.db, tableId(ctx), await ctx.state.caller.player(), claim, agree),
    );
  },
};
