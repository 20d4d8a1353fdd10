import type { Handlers } from "$fresh/server.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET(req, { state }): Response {
    // A browser's page learns from the fragment that it stands for today, and may be corrected: see LocalDay.
    const fragment = req.headers.get("accept")?.includes("text/html") ? "#today" : "";
    return redirect(`/daily/${dateIn(state.zone, Date.now())}${fragment}`);
  },
};
