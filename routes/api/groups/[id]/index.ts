import type { Handlers } from "$fresh/server.ts";
import { findGroup } from "../../../../server/groups/requests.ts";
import { answerWithGroup } from "../../../../server/groups/views.ts";
import type { RequestState } from "../../../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: async (_req, ctx) => answerWithGroup(ctx, await findGroup(ctx)),
};
