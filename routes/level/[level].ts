import type { Handlers } from "$fresh/server.ts";
import { parseLevel } from "../../engine/flood/path.ts";
import { redirectToNewBoard } from "../../server/flood/deal.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: (_req, ctx) => redirectToNewBoard(ctx.state, parseLevel(ctx.params.level)),
};
