import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { quote } from "../../../../engine/errors.ts";
import { actOnGroup, type GroupAction } from "../../../../server/groups/requests.ts";
import { answerWithGroup, dailyBoardOf } from "../../../../server/groups/views.ts";
import { readJson } from "../../../../server/http/body.ts";
import { HttpError } from "../../../../server/http/responses.ts";
import type { RequestState } from "../../../../server/http/state.ts";

async function readAction(req: Request, action: string): Promise<GroupAction> {
  switch (action) {
    case "join":
      return { action, ...await readJson(req, v.object({ name: v.string() })) };
    case "rename":
      return { action, ...await readJson(req, v.object({ title: v.string() })) };
    case "remove":
      return { action, ...await readJson(req, v.object({ member: v.number() })) };
    case "leave":
    case "seen":
    case "renew":
    case "close":
      return { action };
  }
  throw new HttpError(404, "not_found", `A group has no action ${quote(action)}.`);
}

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, ctx): Promise<Response> {
    const request = await readAction(req, ctx.params.action);
    // A bad date must be refused before anything has changed.
    dailyBoardOf(ctx);
    return answerWithGroup(ctx, await actOnGroup(ctx, request));
  },
};
