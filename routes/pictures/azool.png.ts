import type { Handlers } from "$fresh/server.ts";
import type { RequestState } from "../../server/http/state.ts";
import picture from "../../server/jobs/azool-picture.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state }): Promise<Response> {
    return new Response(await state.share.run(picture, undefined, "quick"), {
      headers: { "content-type": "image/png", "cache-control": "public, max-age=604800" },
    });
  },
};
