import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { duelOnline } from "../../components/duel/online.tsx";
import { PassForm, QuickStart } from "../../components/duel/Start.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { OnlineTables } from "../../components/tables/OnlineTables.tsx";
import type { Rating } from "../../engine/record/rating.ts";
import type { Lobby } from "../../engine/tables/view.ts";
import { DuelSaved, DuelTables } from "../../islands/DuelStart.tsx";
import type { RequestState } from "../../server/http/state.ts";
import { ratingToOfferBy } from "../../server/record/ratings.ts";
import { readLobby } from "../../server/tables/lobby.ts";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true };

interface Data {
  lobby: Lobby | null;
  rating: Rating | null;
}

export const handler: Handlers<Data, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const [lobby, rating] = await Promise.all([
      readLobby(ctx.state, "duel"),
      ratingToOfferBy(ctx.state, "duel"),
    ]);
    return ctx.render({ lobby, rating });
  },
};

export default function DuelStart({ data: { lobby, rating } }: PageProps<Data>): JSX.Element {
  return (
    <Layout title={say.names.games.duel} description={say.duelStart.description}>
      <div class="mx-auto grid max-w-2xl grid-cols-1 gap-4">
        <QuickStart rating={rating} />
        <DuelSaved />
        <OnlineTables game={duelOnline} lobby={lobby} List={DuelTables} />
        <PassForm />
      </div>
    </Layout>
  );
}
