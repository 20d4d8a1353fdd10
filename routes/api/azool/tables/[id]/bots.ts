import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { parseBot, seatBot } from "../../../../../engine/tables/seats.ts";
import { readJson } from "../../../../../server/http/body.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { answerChange, SeatField } from "../../../../../server/tables/requests.ts";

const Body = v.object({ bot: v.string(), seat: SeatField });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, ctx): Promise<Response> {
    const { bot, seat } = await readJson(req, Body);
    return answerChange(ctx, (table, caller, now) => seatBot(table, caller, parseBot(bot), seat, now));
  },
};
