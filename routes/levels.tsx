import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { wonLevels } from "../engine/flood/climb.ts";
import FloodLadder from "../islands/FloodLadder.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { Background } from "../islands/Site.tsx";
import { formGames } from "../server/flood/form-play.ts";
import { type Progress, readProgress } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Progress, RequestState> = {
  GET: async (_req, ctx): Promise<Response> => ctx.render(await readProgress(ctx.state)),
};

export default function Levels({ data, state }: PageProps<Progress, RequestState>): JSX.Element {
  return (
    <Layout
      title={say.ladder.title}
      description={say.ladder.description}
    >
      <FloodLadder
        won={wonLevels(data.levels)}
        games={formGames(state)}
        bests={data.levels.map(({ best }) => best)}
      />
      <Background reload />
    </Layout>
  );
}
