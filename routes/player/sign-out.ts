import type { Handlers } from "$fresh/server.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { signOut } from "../../store/player/devices.ts";
import { isKept } from "../../store/player/players.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, { state }) {
    const player = await state.caller.player();
    // With no key and no other device, there would be no way back. A second tap arrives here too, as a new player.
    if (!isKept(player) && player.devices.length === 1) return redirect("/sign-in", 303);
    await signOut(state.db, player);
    await state.caller.reread();
    return redirect("/sign-in?done=signed-out", 303);
  },
};
