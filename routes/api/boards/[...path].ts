import type { Handlers } from "$fresh/server.ts";
import { findBoard } from "../../../server/flood/boards.ts";

export const handler: Handlers = {
  GET(_req, ctx) {
    const { width, height, colors, start, cells, par } = findBoard(`/${ctx.params.path}`).board;
    return Response.json({ width, height, colors, start, cells, par });
  },
};
