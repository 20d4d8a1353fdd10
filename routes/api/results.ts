import type { Handlers } from "$fresh/server.ts";
import { readJson } from "../../server/body.ts";
import { recordGame } from "../../server/results.ts";
import { Report } from "../../server/schemas.ts";
import type { State } from "../../server/state.ts";

export const handler: Handlers<unknown, State> = {
  POST: async (req, ctx) => Response.json(await recordGame(ctx.state, await readJson(req, Report))),
};
