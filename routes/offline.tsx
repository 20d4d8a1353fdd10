import { Head } from "$fresh/runtime.ts";
import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../components/site/Layout.tsx";
import OfflineFlood from "../islands/OfflineFlood.tsx";
import { floodResumeScript } from "../components/site/resume-script.tsx";
import { assetUrl } from "../server/http/assets.ts";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

/** The shell that the service worker serves in place of any page. It knows no player and no board. */
export default function Offline(): JSX.Element {
  return (
    <Layout title={say.flood.offline} game>
      <Head>{floodResumeScript()}</Head>
      <div data-shell>
        <OfflineFlood solver={assetUrl("solver.worker.js")} />
      </div>
    </Layout>
  );
}
