import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import AzoolReview from "../../islands/AzoolReview.tsx";
import { assetUrl } from "../../server/http/assets.ts";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true };

export default function LinkedGame(): JSX.Element {
  return (
    <Layout
      title={say.azoolReview.title}
      description={say.azoolReview.description}
      game
    >
      <AzoolReview worker={assetUrl("bots.worker.js")} />
    </Layout>
  );
}
