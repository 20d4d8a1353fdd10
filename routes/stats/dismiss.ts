import type { Handlers } from "$fresh/server.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { SIGNED_OUT_COOKIE } from "../../server/player/identity.ts";

/** Dismisses the notice that this device was signed out, for a page without JavaScript. */
export const handler: Handlers<unknown, RequestState> = {
  POST(_req, { state }) {
    state.cookies.set(SIGNED_OUT_COOKIE, "");
    return redirect("/", 303);
  },
};
