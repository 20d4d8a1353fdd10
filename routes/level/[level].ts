import type { Handlers, RouteConfig } from "$fresh/server.ts";
import { parseLevel } from "../../engine/flood/path.ts";
import { dealJob } from "../../server/flood/jobs.ts";
import type { RequestState } from "../../server/http/state.ts";
import { enter, type Way } from "../(_shared)/way-in.tsx";

export { WayIn as default } from "../(_shared)/way-in.tsx";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Way, RequestState> = {
  GET(req, ctx): Promise<Response> {
    const level = parseLevel(ctx.params.level);
    return enter(req, ctx, `/level/${level}`, () => ctx.state.share.run(dealJob, level, "quick"));
  },
};
