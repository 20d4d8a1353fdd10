import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import AzoolOffline from "../../islands/AzoolOffline.tsx";
import { assetUrl } from "../../server/http/assets.ts";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true };

/** The service worker's stand-in for Azool's pages. It is cached, so it must hold nothing of any player. */
export default function AzoolShell(): JSX.Element {
  return (
    <Layout title={say.names.games.azool} game>
      <AzoolOffline worker={assetUrl("bots.worker.js")} />
    </Layout>
  );
}
