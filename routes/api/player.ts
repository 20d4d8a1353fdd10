import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import type { PlayerStatus } from "../../engine/player/view.ts";
import { readJson } from "../../server/http/body.ts";
import type { RequestState } from "../../server/http/state.ts";
import { changeAccount } from "../../store/player/devices.ts";
import { isKept } from "../../store/player/players.ts";
import { overallTally } from "../../store/record/games.ts";
import { readTotals } from "../../store/record/records.ts";

const Change = v.object({
  palette: v.pipe(v.string(), v.regex(/^[a-z-]{1,20}$/, "must be a palette's name")),
});

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state: { db, caller } }) {
    const { played } = overallTally(await caller.readOwn((id) => readTotals(db, id)));
    const player = await caller.player();
    return Response.json(
      { kept: isKept(player), played, palette: player.palette ?? null } satisfies PlayerStatus,
    );
  },

  async POST(req, { state }) {
    const { palette } = await readJson(req, Change);
    await changeAccount(state.db, await state.caller.visitor(), (person) => ({ ...person, palette }));
    return new Response(null, { status: 204 });
  },
};
