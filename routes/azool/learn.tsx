import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import AzoolLesson from "../../islands/AzoolLesson.tsx";
import { assetUrl } from "../../server/http/assets.ts";

export const config: RouteConfig = { csp: true };

export default function AzoolLearn(): JSX.Element {
  return (
    <Layout title="Learn Azool" description="Learn Azool by playing a guided round." game>
      <h1 class="sr-only">Learn Azool</h1>
      <noscript>
        <p class="notice mx-auto mb-2 max-w-md">
          The guide needs JavaScript. <a class="link" href="/azool/rules">The rules</a> do not.
        </p>
      </noscript>
      <AzoolLesson worker={assetUrl("bots.worker.js")} />
    </Layout>
  );
}
