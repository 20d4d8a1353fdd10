import type { Handlers } from "$fresh/server.ts";
import { takeBack } from "../../../../../engine/tables/seats.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { answerChange } from "../../../../../server/tables/requests.ts";

export const handler: Handlers<unknown, RequestState> = {
  POST: (_req, ctx) => answerChange(ctx, takeBack),
};
