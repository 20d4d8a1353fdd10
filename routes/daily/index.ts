import type { Handlers } from "$fresh/server.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET(_req, { state }): Response {
    const today = dateIn(state.zone, Date.now());
    // Tells the board's page that it stands for today, and may be corrected: see LocalDay.
    state.cookies.set("today", today);
    return redirect(`/daily/${today}`);
  },
};
