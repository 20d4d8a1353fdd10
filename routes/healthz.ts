import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, ctx) {
    await ctx.state.db.checkHealth();
    return new Response("ok\n");
  },
};
