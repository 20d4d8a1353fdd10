import type { Handlers } from "$fresh/server.ts";
import { newFreeBoard } from "../../../engine/flood/free-play.ts";
import { parseShape } from "../../../engine/flood/path.ts";
import { redirect } from "../../../server/http/responses.ts";

export const handler: Handlers = {
  GET: (_req, ctx): Response => redirect(newFreeBoard(parseShape(ctx.params.shape))),
};
