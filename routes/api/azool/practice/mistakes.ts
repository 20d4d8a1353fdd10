import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { MISTAKES_PER_GAME } from "../../../../engine/azool/practice/progress.ts";
import { noteMistakes } from "../../../../server/azool/practice.ts";
import { readJson } from "../../../../server/http/body.ts";
import type { RequestState } from "../../../../server/http/state.ts";

const Body = v.object({ positions: v.pipe(v.array(v.string()), v.maxLength(MISTAKES_PER_GAME)) });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    return Response.json(await noteMistakes(state, (await readJson(req, Body)).positions));
  },
};
