import type { Handlers } from "$fresh/server.ts";
import { readSolved } from "../../server/flood/progress.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: async (_req, ctx) => Response.json({ solved: await readSolved(ctx.state) }),
};
