import type { Handlers } from "$fresh/server.ts";
import { dateOf } from "../../engine/flood/path.ts";
import { exportText } from "../../server/record/export.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state }) {
    state.limitCostlyRead();
    const text = ReadableStream.from(exportText(state.db, await state.player()));
    return new Response(text.pipeThrough(new TextEncoderStream()), {
      headers: {
        "content-type": "application/json",
        "content-disposition": `attachment; filename="color-match-${dateOf(Date.now())}.json"`,
      },
    });
  },
};
