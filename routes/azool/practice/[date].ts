import type { Handlers } from "$fresh/server.ts";
import { positionLink } from "../../../engine/azool/practice/link.ts";
import { dayPosition } from "../../../engine/azool/practice/stock.ts";
import { parseDate } from "../../../engine/flood/path.ts";
import { redirect } from "../../../server/http/responses.ts";

export const handler: Handlers = {
  GET: (_req, { params }): Response => redirect(positionLink(dayPosition(parseDate(params.date)))),
};
