import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { parseWith, readForm } from "../../server/http/body.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { closeAccount, finishDeletions } from "../../store/player/deletion.ts";
import { idsOf } from "../../store/player/players.ts";
import { leaveAllTables } from "../../store/tables/tables.ts";

/** A stray POST must not delete anything. */
const Confirmation = v.object({ confirm: v.literal("delete") });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    parseWith(Confirmation, Object.fromEntries(await readForm(req)));
    const player = await state.caller.player();
    await closeAccount(state.db, player);
    await leaveAllTables(state.db, idsOf(player));
    state.cookies.clear();
    state.caller.startAfresh();
    await finishDeletions(state.db);
    return redirect("/stats?done=deleted", 303);
  },
};
