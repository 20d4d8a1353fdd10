import type { Handlers, RouteConfig } from "$fresh/server.ts";
import { chosenShape, newFreeBoard, rememberedShape } from "../engine/flood/free-play.ts";
import { makeShape, parseShape } from "../engine/flood/path.ts";
import { redirect } from "../server/http/responses.ts";
import type { RequestState } from "../server/http/state.ts";
import { enter, type Way } from "./(_shared)/way-in.tsx";

export { WayIn as default } from "./(_shared)/way-in.tsx";

export const config: RouteConfig = { csp: true, routeOverride: "/play/:shape?" };

export const handler: Handlers<Way, RequestState> = {
  GET(req, ctx): Response | Promise<Response> {
    if (ctx.params.shape) {
      const shape = parseShape(ctx.params.shape);
      return enter(req, ctx, `/play/${makeShape(shape)}`, () => newFreeBoard(shape));
    }
    const remembered = rememberedShape(ctx.state.cookies.get("play"));
    const chosen = chosenShape(ctx.url.searchParams, remembered);
    if (!chosen) return enter(req, ctx, "/play", () => newFreeBoard(remembered));
    ctx.state.cookies.set("play", makeShape(chosen));
    return redirect(newFreeBoard(chosen));
  },
};
