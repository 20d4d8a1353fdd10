import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Finale } from "../components/flood/ladder/Finale.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { wonLevels } from "../engine/flood/climb.ts";
import { redirect } from "../server/http/responses.ts";
import { type Progress, readProgress } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";
import { mayHaveGames } from "./(_shared)/way-in.tsx";
import Offline from "./offline.tsx";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Progress, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    const progress = await readProgress(ctx.state);
    return progress.finished || mayHaveGames(req, ctx.state) ? ctx.render(progress) : redirect("/levels");
  },
};

export default function FinalePage({ data: { finished, levels } }: PageProps<Progress>): JSX.Element {
  // The last win may still be on its way, which only the device knows.
  if (!finished) return <Offline />;
  return (
    <Layout title={say.ladder.complete}>
      <Finale won={new Map(wonLevels(levels))} bests={levels.map(({ best }) => best)} />
    </Layout>
  );
}
