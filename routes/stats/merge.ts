import type { Handlers } from "$fresh/server.ts";
import { mergeAndShowStats } from "../../server/merge.ts";
import type { State } from "../../server/state.ts";

export const handler: Handlers<unknown, State> = {
  POST: (_req, { state }) => mergeAndShowStats(state),
};
