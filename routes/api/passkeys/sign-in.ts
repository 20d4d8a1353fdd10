import type { Handlers } from "$fresh/server.ts";
import { readJson } from "../../../server/http/body.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { Signature, signInByPasskey } from "../../../server/player/passkeys.ts";

export const handler: Handlers<unknown, RequestState> = {
  POST: async (req, { state }) => Response.json(await signInByPasskey(state, await readJson(req, Signature))),
};
