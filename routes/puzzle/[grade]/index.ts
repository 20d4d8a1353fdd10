import type { Handlers } from "$fresh/server.ts";
import { parseGrade } from "../../../engine/flood/path.ts";
import { redirectToNewPuzzle } from "../../../server/flood/deal.ts";
import type { RequestState } from "../../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: (_req, ctx) => redirectToNewPuzzle(ctx.state, parseGrade(ctx.params.grade)),
};
