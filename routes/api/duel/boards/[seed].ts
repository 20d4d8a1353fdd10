import type { Handlers } from "$fresh/server.ts";
import { HEIGHT, seededCells, WIDTH } from "../../../../engine/duel/board.ts";

export const handler: Handlers = {
  GET: (_req, { params }) => Response.json({ width: WIDTH, height: HEIGHT, cells: seededCells(params.seed) }),
};
