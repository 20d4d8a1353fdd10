import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { answerWith, findTable } from "../../../../../server/tables/requests.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: async (_req, ctx) => answerWith(ctx, await findTable(ctx)),
};
