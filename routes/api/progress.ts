import type { Handlers } from "$fresh/server.ts";
import { readProgress } from "../../server/flood/progress.ts";
import type { State } from "../../server/http/state.ts";

export const handler: Handlers<unknown, State> = {
  GET: async (_req, ctx) => Response.json(await readProgress(ctx.state)),
};
