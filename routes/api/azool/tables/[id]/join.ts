import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { parseName } from "../../../../../engine/name.ts";
import { seatOf } from "../../../../../engine/tables/table.ts";
import { readJson } from "../../../../../server/http/body.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { playBots } from "../../../../../server/tables/bots.ts";
import { setTablesCookie } from "../../../../../server/tables/cookie.ts";
import { SeatField, tableId } from "../../../../../server/tables/requests.ts";
import { idsOf } from "../../../../../store/player/players.ts";
import { joinTable } from "../../../../../store/tables/tables.ts";

const Body = v.object({ name: v.string(), seat: SeatField });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, ctx): Promise<Response> {
    const { name, seat } = await readJson(req, Body);
    const player = await ctx.state.caller.player();
    const table = await joinTable(ctx.state.db, tableId(ctx), player, parseName(name), seat);
    await playBots(ctx.state, table);
    setTablesCookie(ctx.state, true);
    return Response.json({ seat: seatOf(table, idsOf(player)) });
  },
};
