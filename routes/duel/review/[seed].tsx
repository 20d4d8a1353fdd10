import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import { parseReviewLink, type ReviewedGame } from "../../../engine/duel/review-link.ts";
import DuelReview from "../../../islands/DuelReview.tsx";
import { assetUrl } from "../../../server/http/assets.ts";
import { say } from "../../../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<ReviewedGame> = {
  GET: (_req, ctx) => ctx.render(parseReviewLink(ctx.url)),
};

export default function ReviewPage({ data }: PageProps<ReviewedGame>): JSX.Element {
  return (
    <Layout
      title={say.duelReview.title}
      description={say.duelReview.description}
      preview={{ picture: `/pictures/duel/${data.seed}.png` }}
      game
    >
      <noscript>
        <p class="notice mx-auto mb-2 max-w-md">{say.duelReview.needsScript}</p>
      </noscript>
      <DuelReview game={data} worker={assetUrl("duel.worker.js")} />
    </Layout>
  );
}
