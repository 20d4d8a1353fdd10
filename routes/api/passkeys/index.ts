import type { Handlers } from "$fresh/server.ts";
import { readJson } from "../../../server/http/body.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { NewPasskey, savePasskey } from "../../../server/player/passkeys.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    await savePasskey(state, await readJson(req, NewPasskey));
    return new Response(null, { status: 204 });
  },
};
