import type { Handlers, RouteConfig } from "$fresh/server.ts";
import { parseGrade } from "../engine/flood/path.ts";
import { redirectToNewPuzzle } from "../server/flood/deal.ts";
import { progressToDealBy } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";

export const config: RouteConfig = { routeOverride: "/puzzle/:grade?" };

export const handler: Handlers<unknown, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    const asked = ctx.params.grade;
    return redirectToNewPuzzle(
      ctx.state,
      asked ? parseGrade(asked) : (await progressToDealBy(req, ctx)).grade,
    );
  },
};
