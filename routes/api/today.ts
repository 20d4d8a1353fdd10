import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../server/http/state.ts";
import { readToday } from "../../server/today/today.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: async (_req, ctx) => Response.json(await readToday(ctx.state)),
};
