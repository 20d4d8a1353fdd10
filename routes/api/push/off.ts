import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { unsubscribe } from "../../../store/player/alerts.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, { state: { db, caller } }) {
    await unsubscribe(db, await caller.visitor());
    return Response.json({});
  },
};
