import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { QuickStart, SetupForm } from "../../components/azool/Start.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { OnlineTables } from "../../components/tables/OnlineTables.tsx";
import type { Lobby } from "../../engine/azool/table/view.ts";
import { AzoolContinue, AzoolSaved } from "../../islands/AzoolSaved.tsx";
import type { RequestState } from "../../server/http/state.ts";
import { readLobby } from "../../server/tables/lobby.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Lobby | null, RequestState> = {
  GET: async (_req, ctx) => ctx.render(await readLobby(ctx.state)),
};

export default function AzoolStart({ data: lobby }: PageProps<Lobby | null>): JSX.Element {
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
        <OnlineTables lobby={lobby} />
        <SetupForm />
        <AzoolSaved />
      </div>
    </Layout>
  );
}
