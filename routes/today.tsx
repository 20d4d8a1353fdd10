import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../components/site/Layout.tsx";
import { LocalDay } from "../components/flood/daily/LocalDay.tsx";
import { dateIn } from "../engine/flood/daily.ts";
import type { Today } from "../engine/today/today.ts";
import TodayIsland from "../islands/Today.tsx";
import { logFailure } from "../server/http/failures.ts";
import type { RequestState } from "../server/http/state.ts";
import { readToday } from "../server/today/today.ts";
import { StoreUnavailable } from "../store/db.ts";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

interface Data {
  today?: Today;
}

export const handler: Handlers<Data, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    // While KV is down there is no news, but there are still boards to play.
    const today = await readToday(ctx.state).catch((error) => {
      if (!(error instanceof StoreUnavailable)) throw error;
      return void logFailure(req, ctx, 200, error);
    });
    return ctx.render({ today });
  },
};

export default function TodayPage({ data, state: { zone } }: PageProps<Data, RequestState>): JSX.Element {
  const now = Date.now();
  return (
    <Layout title={say.today.title} description={say.today.description}>
      <LocalDay today={dateIn(zone, now)} />
      <TodayIsland drawn={data.today} drawnAt={now} zone={zone} />
    </Layout>
  );
}
