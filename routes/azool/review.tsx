import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import AzoolReview from "../../islands/AzoolReview.tsx";
import { assetUrl } from "../../server/http/assets.ts";

export const config: RouteConfig = { csp: true };

export default function LinkedGame(): JSX.Element {
  return (
    <Layout
      title="Azool review"
      description="A game of Azool, with what each move cost."
      game
    >
      <AzoolReview worker={assetUrl("bots.worker.js")} />
    </Layout>
  );
}
