import type { Handlers } from "$fresh/server.ts";
import { dateOf } from "../../engine/flood/path.ts";
import { redirect } from "../../server/http/responses.ts";

export const handler: Handlers = {
  GET: (): Response => redirect(`/daily/${dateOf(Date.now())}`),
};
