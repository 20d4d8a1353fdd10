import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { occupants } from "../../../components/azool/occupants.ts";
import { Layout } from "../../../components/site/Layout.tsx";
import { type SeatKind, seatNames } from "../../../engine/azool/setup.ts";
import AzoolReview from "../../../islands/AzoolReview.tsx";
import type { ReviewedGame } from "../../../components/azool/review/run.ts";
import { readAzoolGame } from "../../../server/azool/results.ts";
import { assetUrl } from "../../../server/http/assets.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { say } from "../../../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<ReviewedGame, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const { record: transcript, seats, seat, loaded } = await readAzoolGame(ctx.state, ctx.params.id);
    const names = seatNames(seats as SeatKind[], transcript.names);
    // The first moves of a loaded game may be anyone's, and must not be practiced as the player's mistakes.
    const you = loaded ? undefined : seat;
    const players = occupants(seats as SeatKind[], transcript.names, you, transcript.absences);
    return ctx.render({ transcript: { ...transcript, names }, players, home: seat });
  },
};

export default function RecordedGame({ data }: PageProps<ReviewedGame>): JSX.Element {
  return (
    <Layout title={say.azoolReview.title} game>
      <AzoolReview game={data} worker={assetUrl("bots.worker.js")} />
    </Layout>
  );
}
