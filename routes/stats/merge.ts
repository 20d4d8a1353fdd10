import type { Handlers } from "$fresh/server.ts";
import { mergeAndShowStats } from "../../server/record/merge.ts";
import type { State } from "../../server/http/state.ts";

export const handler: Handlers<unknown, State> = {
  POST: (_req, { state }) => mergeAndShowStats(state),
};
