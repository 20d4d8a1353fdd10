import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import { duelResumeScript } from "../../components/site/resume-script.tsx";
import { parseSetup, type Setup, setupLink } from "../../engine/duel/setup.ts";
import { dealSeed } from "../../engine/duel/stock.ts";
import DuelGame from "../../islands/DuelGame.tsx";
import { assetUrl } from "../../server/http/assets.ts";
import { redirect } from "../../server/http/responses.ts";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true, routeOverride: "/duel/play{/:seats}?{/:seed}?" };

export const handler: Handlers<Setup> = {
  GET(_req, ctx): Response | Promise<Response> {
    const setup = parseSetup(ctx.url);
    return setup.seed ? ctx.render(setup) : redirect(setupLink({ ...setup, seed: dealSeed() }));
  },
};

export default function DuelPlay({ data }: PageProps<Setup>): JSX.Element {
  return (
    <Layout
      title={say.names.games.duel}
      description={say.duel.description}
      preview={{ picture: `/pictures/duel/${data.seed}.png` }}
      game
    >
      <noscript>
        <p class="notice mx-auto mb-2 max-w-md">{say.duel.needsScript}</p>
      </noscript>
      {duelResumeScript(data)}
      <DuelGame setup={data} worker={assetUrl("duel.worker.js")} />
    </Layout>
  );
}
