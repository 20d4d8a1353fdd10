import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { parseReaction, react } from "../../../../../engine/tables/company.ts";
import { readJson } from "../../../../../server/http/body.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { answerWith, tableId } from "../../../../../server/tables/requests.ts";
import { idsOf } from "../../../../../store/player/players.ts";
import { changeAside } from "../../../../../store/tables/rows.ts";

const Body = v.object({ reaction: v.string() });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, ctx): Promise<Response> {
    const name = parseReaction((await readJson(req, Body)).reaction);
    const id = tableId(ctx), caller = idsOf(await ctx.state.caller.player());
    return answerWith(
      ctx,
      await changeAside(ctx.state.db, id, (table) => react(table, caller, name, Date.now())),
    );
  },
};
