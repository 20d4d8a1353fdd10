import type { Handlers } from "$fresh/server.ts";
import { readDailyStanding } from "../../../server/flood/attempts.ts";
import type { RequestState } from "../../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: async (_req, ctx) => Response.json(await readDailyStanding(ctx.state, ctx.params.date)),
};
