import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { parseWith, readForm } from "../../server/http/body.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { closeAccount, finishDeletions } from "../../store/player/deletion.ts";

/** A stray POST must not delete anything. */
const Confirmation = v.object({ confirm: v.literal("delete") });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    parseWith(Confirmation, Object.fromEntries(await readForm(req)));
    const [signedOut, player] = await Promise.all([state.caller.isSignedOut(), state.caller.player()]);
    // Its record lives on with the other devices, and the page says why this one has lost it.
    if (signedOut) return redirect("/stats", 303);
    await closeAccount(state.db, player);
    state.cookies.clear();
    state.caller.startAfresh();
    await finishDeletions(state.db);
    return redirect("/stats?done=deleted", 303);
  },
};
