import type { Handlers } from "$fresh/server.ts";
import { redirectToNewPuzzle } from "../../server/flood/deal.ts";
import { progressToDealBy } from "../../server/flood/progress.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: async (req, ctx) => redirectToNewPuzzle(ctx.state, (await progressToDealBy(req, ctx)).grade),
};
