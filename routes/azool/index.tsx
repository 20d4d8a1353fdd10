import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { BotLineup } from "../../components/azool/setup/BotLineup.tsx";
import { Masthead, NewGame, PracticeOffer } from "../../components/azool/setup/Start.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { azoolOnline } from "../../components/azool/online.tsx";
import { OpenTable } from "../../components/tables/OnlineTables.tsx";
import { type BotTallies, nextBot } from "../../engine/azool/bots/standing.ts";
import type { Rating } from "../../engine/record/rating.ts";
import type { Lobby } from "../../engine/tables/view.ts";
import { AzoolContinue, AzoolSaved } from "../../islands/AzoolSaved.tsx";
import AzoolTables from "../../islands/AzoolTables.tsx";
import { readLineup } from "../../server/azool/lineup.ts";
import type { RequestState } from "../../server/http/state.ts";
import { ratingToOfferBy } from "../../server/record/ratings.ts";
import { readLobby } from "../../server/tables/lobby.ts";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true };

interface Data {
  lobby: Lobby | null;
  tallies: BotTallies | null;
  rating: Rating | null;
}

export const handler: Handlers<Data, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const [lobby, tallies, rating] = await Promise.all([
      readLobby(ctx.state, "azool"),
      readLineup(ctx.state),
      ratingToOfferBy(ctx.state, "azool"),
    ]);
    return ctx.render({ lobby, tallies, rating });
  },
};

export default function AzoolStart({ data: { lobby, tallies, rating } }: PageProps<Data>): JSX.Element {
  const next = nextBot({ tallies: tallies ?? {}, rating });
  return (
    <Layout
      title={say.names.games.azool}
      description={say.azoolStart.description}
    >
      <div class="mx-auto grid max-w-2xl grid-cols-1 gap-4">
        <Masthead>
          <AzoolContinue />
        </Masthead>
        <AzoolTables tables={lobby && lobby.tables} drawnAt={Date.now()} />
        <NewGame rival={next}>
          <OpenTable game={azoolOnline} lobby={lobby} />
        </NewGame>
        <PracticeOffer />
        <AzoolSaved />
        <BotLineup tallies={tallies} rating={rating} next={next} />
      </div>
    </Layout>
  );
}
