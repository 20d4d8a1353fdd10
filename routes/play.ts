import type { Handlers, RouteConfig } from "$fresh/server.ts";
import { chosenShape, newFreeBoard, rememberedShape } from "../engine/flood/free-play.ts";
import { makeShape, parseShape } from "../engine/flood/path.ts";
import { redirect } from "../server/http/responses.ts";
import type { RequestState } from "../server/http/state.ts";

export const config: RouteConfig = { routeOverride: "/play/:shape?" };

export const handler: Handlers<unknown, RequestState> = {
  GET(_req, ctx): Response {
    if (ctx.params.shape) return redirect(newFreeBoard(parseShape(ctx.params.shape)));
    const remembered = rememberedShape(ctx.state.cookies.get("play"));
    const chosen = chosenShape(ctx.url.searchParams, remembered);
    if (chosen) ctx.state.cookies.set("play", makeShape(chosen));
    return redirect(newFreeBoard(chosen ?? remembered));
  },
};
