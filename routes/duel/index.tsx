import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { duelOnline } from "../../components/duel/online.tsx";
import { PassForm, QuickStart } from "../../components/duel/Start.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { OnlineTables } from "../../components/tables/OnlineTables.tsx";
import type { Lobby } from "../../engine/tables/view.ts";
import { DuelSaved, DuelTables } from "../../islands/DuelStart.tsx";
import type { RequestState } from "../../server/http/state.ts";
import { readLobby } from "../../server/tables/lobby.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<{ lobby: Lobby | null }, RequestState> = {
  GET: async (_req, ctx) => ctx.render({ lobby: await readLobby(ctx.state, "duel") }),
};

export default function DuelStart({ data: { lobby } }: PageProps<{ lobby: Lobby | null }>): JSX.Element {
  return (
    <Layout title="Duel" description="Flood for two, on boards that are proven fair. Play a friend or a bot.">
      <div class="mx-auto grid max-w-2xl grid-cols-1 gap-4">
        <QuickStart />
        <DuelSaved />
        <OnlineTables game={duelOnline} lobby={lobby} List={DuelTables} />
        <PassForm />
      </div>
    </Layout>
  );
}
