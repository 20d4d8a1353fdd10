import type { Handlers, RouteConfig } from "$fresh/server.ts";
import { home, wonLevels } from "../engine/flood/climb.ts";
import { LEVELS } from "../engine/flood/ladder.ts";
import { releasedHome } from "../server/flood/form-play.ts";
import { dealJob } from "../server/flood/jobs.ts";
import { progressToDealBy } from "../server/flood/progress.ts";
import { redirect } from "../server/http/responses.ts";
import type { RequestState } from "../server/http/state.ts";
import { enter, mayHaveGames, type Way } from "./(_shared)/way-in.tsx";

export { WayIn as default } from "./(_shared)/way-in.tsx";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Way, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    const progress = await progressToDealBy(req, ctx);
    // While KV is down, the device goes by the progress that it last heard.
    if (!progress && mayHaveGames(req, ctx.state)) return redirect("/offline");
    const { mode, level } = home({ won: new Map(wonLevels(progress?.levels ?? [])) });
    const open = progress?.levels.filter(({ won }) => !won).map(({ level }) => level) ?? LEVELS;
    return enter(
      req,
      ctx,
      releasedHome(ctx.state, open) ?? mode,
      () => ctx.state.share.run(dealJob, level, "quick"),
    );
  },
};
