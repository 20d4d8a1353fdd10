import type { Handlers } from "$fresh/server.ts";
import { chosenShape, newFreeBoard, rememberedShape } from "../../engine/flood/free-play.ts";
import { makeShape } from "../../engine/flood/path.ts";
import { readCookie, setCookie } from "../../server/http/cookies.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET(req, ctx): Response {
    const remembered = rememberedShape(readCookie(req, "play"));
    const chosen = chosenShape(ctx.url.searchParams, remembered);
    const response = redirect(newFreeBoard(chosen ?? remembered));
    if (chosen) setCookie(response.headers, "play", makeShape(chosen), { origin: ctx.state.origin });
    return response;
  },
};
