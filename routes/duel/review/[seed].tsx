import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import { parseReviewLink, type ReviewedGame } from "../../../engine/duel/review-link.ts";
import DuelReview from "../../../islands/DuelReview.tsx";
import { assetUrl } from "../../../server/http/assets.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<ReviewedGame> = {
  GET: (_req, ctx) => ctx.render(parseReviewLink(ctx.url)),
};

export default function ReviewPage({ data }: PageProps<ReviewedGame>): JSX.Element {
  return (
    <Layout
      title="Duel review"
      description="A game of Duel, with the move that decided it."
      preview={{ picture: `/pictures/duel/${data.seed}.png` }}
      game
    >
      <noscript>
        <p class="notice mx-auto mb-2 max-w-md">The review needs JavaScript. This is how the game ended.</p>
      </noscript>
      <DuelReview game={data} worker={assetUrl("duel.worker.js")} />
    </Layout>
  );
}
