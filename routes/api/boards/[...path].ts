import type { Handlers } from "$fresh/server.ts";
import { findPlayable } from "../../../server/flood/playable.ts";
import type { RequestState } from "../../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, ctx) {
    const { width, height, colors, start, cells, par } =
      (await findPlayable(ctx.state, `/${ctx.params.path}`)).board;
    return Response.json({ width, height, colors, start, cells, par });
  },
};
