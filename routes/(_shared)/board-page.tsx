/** The one page behind every kind of board path. */
import { Head } from "$fresh/runtime.ts";
import type { FreshContext, Handlers, PageProps } from "$fresh/server.ts";
import type { JSX } from "preact";
import { BOARD_SECTIONS, BoardFrame } from "../../components/flood/BoardFrame.tsx";
import { DailyReceipt } from "../../components/flood/DailyReceipt.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { outcomeOf, replay } from "../../engine/flood/game.ts";
import { type BoardLink, readBoardLink } from "../../engine/flood/link.ts";
import type { GameReceipt } from "../../engine/flood/result.ts";
import { count } from "../../engine/words.ts";
import FloodGame from "../../islands/FloodGame.tsx";
import { floodResumeScript } from "../../components/site/resume-script.tsx";
import { assetUrl } from "../../server/http/assets.ts";
import { findPlayable } from "../../server/flood/playable.ts";
import { readForm } from "../../server/http/body.ts";
import { readCookie, setCookie } from "../../server/http/cookies.ts";
import { recordGame } from "../../server/flood/results.ts";
import type { RequestState } from "../../server/http/state.ts";

interface Data {
  link: BoardLink;
  origin: string;
  firstVisit?: boolean;
  receipt?: GameReceipt;
}

/** Draws the page, and keeps the `current` cookie for someone who plays by forms, as the island does for others. */
async function draw(
  req: Request,
  ctx: FreshContext<RequestState, Data>,
  link: BoardLink,
  receipt?: GameReceipt,
): Promise<Response> {
  const { origin } = ctx.state;
  const response = await ctx.render({
    link,
    origin,
    firstVisit: !readCookie(req, "seen") || undefined,
    receipt,
  });
  if (link.level && link.moves) {
    const over = outcomeOf(link.board, replay(link.board, link.moves));
    if (!over || readCookie(req, "current") === link.path) {
      setCookie(response.headers, "current", over ? null : link.path, { origin });
    }
  }
  return response;
}

export const boardHandler: Handlers<Data, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    const { id, board } = await findPlayable(ctx.state, ctx.url.pathname);
    return draw(req, ctx, readBoardLink(id, board, ctx.url.searchParams));
  },

  /** The last move of a game played without JavaScript. Sending it again counts it once. */
  async POST(req, ctx): Promise<Response> {
    const { id, board, path } = await findPlayable(ctx.state, ctx.url.pathname);
    const link = readBoardLink(id, board, await readForm(req));
    const receipt = await recordGame(ctx.state, { board: path, moves: link.moves ?? "", undos: link.undos });
    return draw(req, ctx, link, receipt);
  },
};

function invitation({ title, beat, replay }: BoardLink): string {
  if (replay) return `${title}: watch a game of ${count(replay.length, "move")}`;
  return beat ? `${title}: can you beat ${count(beat, "move")}?` : title;
}

export function BoardPage({ data: { link, origin, firstVisit, receipt } }: PageProps<Data>): JSX.Element {
  const { par } = link.board;
  const description = `Flood the board with one color${
    par ? ` in ${count(par, "move")}` : ""
  }. No account needed.`;
  return (
    <Layout title={link.title} description={description} section={BOARD_SECTIONS[link.kind]} game>
      <Head>
        <meta property="og:title" content={`${invitation(link)} · Color Match`} />
        <meta property="og:image" content={`${origin}/pictures${link.path}.png`} />
        <meta property="og:image:width" content="1200" />
        <meta property="og:image:height" content="630" />
        <meta name="twitter:card" content="summary_large_image" />
        {floodResumeScript()}
      </Head>
      <BoardFrame
        link={link}
        after={receipt?.daily && <DailyReceipt url={origin + link.path} receipt={receipt} />}
      >
        <FloodGame
          link={link}
          solver={assetUrl("solver.worker.js")}
          firstVisit={firstVisit}
          receipt={receipt}
        />
      </BoardFrame>
    </Layout>
  );
}
