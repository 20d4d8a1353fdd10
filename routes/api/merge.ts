import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../server/http/state.ts";
import { mergeSome } from "../../store/transfer.ts";

export const handler: Handlers<unknown, RequestState> = {
  POST: async (_req, { state }) => Response.json(await mergeSome(state.db, (await state.player()).id)),
};
