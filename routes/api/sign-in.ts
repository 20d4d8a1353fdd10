import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { readJson } from "../../server/http/body.ts";
import type { RequestState } from "../../server/http/state.ts";
import { signInByRecoveryKey } from "../../server/player/sign-in.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    const { key } = await readJson(req, v.object({ key: v.string() }));
    return Response.json(await signInByRecoveryKey(state, key));
  },
};
