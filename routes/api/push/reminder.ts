import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { readJson } from "../../../server/http/body.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { setReminder } from "../../../store/player/alerts.ts";

const Body = v.object({ hour: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(23))) });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state: { db, caller, zone } }) {
    const { hour } = await readJson(req, Body);
    await setReminder(db, await caller.visitor(), hour === null ? undefined : { hour, zone });
    return Response.json({});
  },
};
