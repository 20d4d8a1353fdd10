import type { Handlers } from "$fresh/server.ts";
import { makeRecoveryKey } from "../../engine/player/recovery-key.ts";
import type { RequestState } from "../../server/http/state.ts";
import { randomId } from "../../store/hash.ts";
import { setRecoveryKey } from "../../store/player/credentials.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(_req, { state }) {
    const key = makeRecoveryKey(randomId());
    await setRecoveryKey(state.db, await state.caller.visitor(), key);
    return Response.json({ key });
  },
};
