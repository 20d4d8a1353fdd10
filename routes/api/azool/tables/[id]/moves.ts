import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { secretDealer } from "../../../../../engine/azool/deal.ts";
import { fromWrittenMove, parseMove } from "../../../../../engine/azool/transcript.ts";
import { advance, checkTurn } from "../../../../../engine/tables/table.ts";
import { readJson } from "../../../../../server/http/body.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { answerChange } from "../../../../../server/tables/requests.ts";

const Body = v.object({ version: v.pipe(v.number(), v.safeInteger()), move: v.unknown() });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, ctx): Promise<Response> {
    const body = await readJson(req, Body);
    const move = parseMove(body.move);
    return answerChange(ctx, (table, caller, now) => {
      checkTurn(table, caller, body.version, move.seat);
      return advance(table, fromWrittenMove(move), secretDealer, now);
    });
  },
};
