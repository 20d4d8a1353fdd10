import type { Handlers } from "$fresh/server.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { signOutOthers } from "../../store/player/devices.ts";
import { noteSignOut } from "../../store/tables/tables.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, { state }) {
    const player = await state.caller.player();
    if (player.devices.length > 1) {
      await signOutOthers(state.db, player);
      await noteSignOut(state.db, player);
    }
    return redirect("/stats?done=signed-out", 303);
  },
};
