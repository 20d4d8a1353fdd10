import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { QuickStart, SetupForm } from "../../components/azool/Start.tsx";
import { Layout } from "../../components/Layout.tsx";
import { AzoolContinue, AzoolSaved } from "../../islands/AzoolSaved.tsx";

export const config: RouteConfig = { csp: true };

export default function AzoolStart(): JSX.Element {
  return (
    <Layout
      title="Azool"
      section="/azool"
      description="A tile-drafting game for 2 to 4, with friends or bots."
    >
      <div class="mx-auto grid max-w-2xl grid-cols-1 gap-4">
        <QuickStart>
          <AzoolContinue />
        </QuickStart>
        <SetupForm />
        <AzoolSaved />
      </div>
    </Layout>
  );
}
