import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import type { AlertSettings } from "../../../engine/player/alerts.ts";
import { readJson } from "../../../server/http/body.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { parseSubscription } from "../../../server/player/alerts/web-push.ts";
import { subscribe } from "../../../store/player/alerts.ts";

const Body = v.object({ subscription: v.optional(v.unknown()) });

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state: { alerts, caller, language } }) {
    const [{ publicKey }, { row }] = await Promise.all([alerts.sender.keys(), caller.player()]);
    const { endpoint = null, reminder } = row?.subscription ?? {};
    const outdated = endpoint !== null && row?.subscription?.language !== language || undefined;
    return Response.json(
      { publicKey, endpoint, hour: reminder?.hour ?? null, outdated } satisfies AlertSettings,
    );
  },

  async POST(req, { state: { db, alerts, caller, origin, language } }) {
    const address = await parseSubscription((await readJson(req, Body)).subscription, alerts.sender.origins);
    const site = `https://${new URL(origin).hostname.slice(0, 253)}`;
    await subscribe(db, await caller.visitor(), { ...address, site, language });
    return Response.json({});
  },
};
