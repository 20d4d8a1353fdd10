import type { Handlers } from "$fresh/server.ts";
import { quote } from "../../../../../engine/errors.ts";
import { HttpError } from "../../../../../server/http/responses.ts";
import type { RequestState } from "../../../../../server/http/state.ts";
import { ACTIONS } from "../../../../../server/tables/actions.ts";
import { parseRef } from "../../../../../server/tables/requests.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state, params }): Promise<Response> {
    if (!Object.hasOwn(ACTIONS, params.action)) {
      throw new HttpError(404, "not_found", `A table has no action ${quote(params.action)}.`);
    }
    return Response.json(await ACTIONS[params.action](req, state, parseRef(params)));
  },
};
