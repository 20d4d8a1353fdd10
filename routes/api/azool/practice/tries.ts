import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { fromWrittenMove, parseMove } from "../../../../engine/azool/transcript.ts";
import { noteFirstTry } from "../../../../server/azool/practice.ts";
import { readJson } from "../../../../server/http/body.ts";
import type { RequestState } from "../../../../server/http/state.ts";

const Body = v.object({ position: v.string(), move: v.unknown() });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    const { position, move } = await readJson(req, Body);
    const tried = move === null ? undefined : fromWrittenMove(parseMove(move));
    return Response.json(await noteFirstTry(state, position, tried));
  },
};
