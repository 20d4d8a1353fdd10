import type { Handlers, RouteConfig } from "$fresh/server.ts";
import { parseGrade } from "../engine/flood/path.ts";
import { FIRST_GRADE } from "../engine/flood/puzzles.ts";
import { dealPuzzleJob } from "../server/flood/jobs.ts";
import { progressToDealBy } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";
import { enter, type Way } from "./(_shared)/way-in.tsx";

export { WayIn as default } from "./(_shared)/way-in.tsx";

export const config: RouteConfig = { csp: true, routeOverride: "/puzzle/:grade?" };

export const handler: Handlers<Way, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    const asked = ctx.params.grade;
    const grade = asked ? parseGrade(asked) : (await progressToDealBy(req, ctx))?.grade ?? FIRST_GRADE;
    return enter(req, ctx, `/puzzle/${grade}`, () => ctx.state.share.run(dealPuzzleJob, grade, "quick"));
  },
};
