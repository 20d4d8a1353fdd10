import type { Handlers } from "$fresh/server.ts";
import { findBoard } from "../../server/flood/boards.ts";
import { HttpError, redirect } from "../../server/http/responses.ts";
import picture from "../../server/jobs/picture.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const asked = `/${ctx.params.path}`;
    if (!asked.endsWith(".png")) {
      throw new HttpError(404, "not_found", "A picture's address is /pictures, a board's path, and .png.");
    }
    const { path, board } = findBoard(asked.slice(0, -4));
    // One address for each picture, so that caches hold it once.
    if (asked !== `${path}.png`) return redirect(`/pictures${path}.png`, 308);
    return new Response(await ctx.state.share.run(picture, board, "quick"), {
      headers: { "content-type": "image/png", "cache-control": "public, max-age=31536000, immutable" },
    });
  },
};
