import type { Handlers } from "$fresh/server.ts";
import { mergeAndShowStats } from "../../server/record/merge.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  POST: (_req, { state }) => mergeAndShowStats(state),
};
