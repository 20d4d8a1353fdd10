import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import { positionLink } from "../../../engine/azool/practice/link.ts";
import type { PracticeView } from "../../../engine/azool/practice/view.ts";
import AzoolPractice from "../../../islands/AzoolPractice.tsx";
import { dealPosition, viewPosition } from "../../../server/azool/practice.ts";
import { assetUrl } from "../../../server/http/assets.ts";
import { redirect } from "../../../server/http/responses.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { say } from "../../../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<PracticeView, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const position = ctx.url.searchParams.get("position");
    if (position === null) return redirect(positionLink(await dealPosition(ctx.state)));
    return ctx.render(await viewPosition(ctx.state, position));
  },
};

export default function PracticePage({ data }: PageProps<PracticeView>): JSX.Element {
  return (
    <Layout title={say.azoolPractice.title} description={say.azoolPractice.description} game>
      <h1 class="sr-only">{say.azoolPractice.title}</h1>
      <noscript>
        <p class="notice mx-auto mb-2 max-w-md">{say.azoolPractice.needsScript}</p>
      </noscript>
      <AzoolPractice {...data} worker={assetUrl("bots.worker.js")} />
    </Layout>
  );
}
