import type { Handlers } from "$fresh/server.ts";
import { home } from "../engine/flood/climb.ts";
import { readClimb } from "../server/flood/climb.ts";
import { redirectToNewBoard } from "../server/flood/deal.ts";
import { progressToDealBy } from "../server/flood/progress.ts";
import { redirect } from "../server/http/responses.ts";
import type { RequestState } from "../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    // This brings the `ladder` cookie up to date. While KV is down, the cookie stands as it is.
    await progressToDealBy(req, ctx);
    const place = home(readClimb(ctx.state));
    return typeof place === "string" ? redirect(place) : redirectToNewBoard(ctx.state, place);
  },
};
