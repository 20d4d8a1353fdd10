import type { Handlers } from "$fresh/server.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import { downloadBody } from "../../server/http/download.ts";
import type { RequestState } from "../../server/http/state.ts";
import { exportText } from "../../server/record/export.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state }) {
    return new Response(downloadBody(state, exportText(state.db, await state.caller.player())), {
      headers: {
        "content-type": "application/json",
        "content-disposition": `attachment; filename="color-match-${dateIn(state.zone, Date.now())}.json"`,
        // The system gives up on the unsent bytes of a closed connection, but keeps those of an open one.
        "connection": "close",
      },
    });
  },
};
