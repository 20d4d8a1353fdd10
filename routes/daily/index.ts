import type { Handlers } from "$fresh/server.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import { setCookie } from "../../server/http/cookies.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET(_req, { state }): Response {
    const today = dateIn(state.zone, Date.now());
    const response = redirect(`/daily/${today}`);
    // Tells the board's page that it stands for today, and may be corrected: see LocalDay.
    setCookie(response.headers, "today", today, state);
    return response;
  },
};
