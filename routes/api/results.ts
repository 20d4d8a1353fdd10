import type { Handlers } from "$fresh/server.ts";
import { readJson } from "../../server/http/body.ts";
import { recordGame } from "../../server/flood/results.ts";
import { Report } from "../../server/flood/record.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  POST: async (req, ctx) => Response.json(await recordGame(ctx.state, await readJson(req, Report))),
};
