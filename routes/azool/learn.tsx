import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import AzoolLesson from "../../islands/AzoolLesson.tsx";
import { assetUrl } from "../../server/http/assets.ts";
import { say } from "../../words/say.ts";
import { linkTo } from "../../components/site/link-to.tsx";

export const config: RouteConfig = { csp: true };

export default function AzoolLearn(): JSX.Element {
  return (
    <Layout title={say.azoolLesson.title} description={say.azoolLesson.description} game>
      <h1 class="sr-only">{say.azoolLesson.title}</h1>
      <noscript>
        <p class="notice mx-auto mb-2 max-w-md">
          {say.azoolLesson.needsScript({ rules: linkTo("/azool/rules") })}
        </p>
      </noscript>
      <AzoolLesson worker={assetUrl("bots.worker.js")} />
    </Layout>
  );
}
