import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../server/http/state.ts";
import { mergeSome } from "../../store/record/transfer.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, { state }) {
    return Response.json(await mergeSome(state.db, (await state.caller.player()).id));
  },
};
