import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import { parseSetup, type Setup, setupLink } from "../../engine/azool/setup.ts";
import AzoolGame from "../../islands/AzoolGame.tsx";
import { azoolResumeScript } from "../../components/site/resume-script.tsx";
import { assetUrl } from "../../server/http/assets.ts";
import { redirect } from "../../server/http/responses.ts";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true, routeOverride: "/azool/play{/:seats}?{/:seed}?" };

export const handler: Handlers<Setup> = {
  GET(_req, ctx): Response | Promise<Response> {
    const setup = parseSetup(ctx.url);
    return ctx.params.seed ? ctx.render(setup) : redirect(setupLink(setup));
  },
};

export default function AzoolPlay({ data }: PageProps<Setup>): JSX.Element {
  return (
    <Layout title={say.names.games.azool} description={say.azoolPlay.description} game>
      <h1 class="sr-only">{say.names.games.azool}</h1>
      <noscript>
        <p class="notice mx-auto mb-2 max-w-md">{say.azoolPlay.needsScript}</p>
      </noscript>
      {azoolResumeScript(data)}
      <AzoolGame setup={data} worker={assetUrl("bots.worker.js")} />
    </Layout>
  );
}
