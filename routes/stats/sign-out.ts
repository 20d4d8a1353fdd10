import type { Handlers } from "$fresh/server.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { signOutOthers } from "../../store/player/devices.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, { state }) {
    await signOutOthers(state.db, await state.caller.visitor());
    return redirect("/player?done=others-out", 303);
  },
};
