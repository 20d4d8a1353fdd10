import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import { readJson } from "../../../server/http/body.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { optionsToMake, optionsToSignIn } from "../../../server/player/passkeys.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    const { to } = await readJson(req, v.object({ to: v.picklist(["make", "sign-in"]) }));
    return Response.json(await (to === "make" ? optionsToMake(state) : optionsToSignIn(state)));
  },
};
