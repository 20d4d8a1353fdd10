/** The one page behind every kind of board path. */
import { Head } from "$fresh/runtime.ts";
import type { FreshContext, Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { BoardFrame } from "../components/flood/play/BoardFrame.tsx";
import { DailyReceipt } from "../components/flood/daily/DailyReceipt.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { type BoardLink, readBoardLink } from "../engine/flood/link.ts";
import { dare } from "../components/flood/words.ts";
import type { GameReceipt } from "../engine/flood/result.ts";
import { count } from "../engine/words.ts";
import { floodResumeScript } from "../components/site/resume-script.tsx";
import { findPlayable } from "../server/flood/playable.ts";
import { readForm } from "../server/http/body.ts";
import { noteFormMove } from "../server/flood/climb.ts";
import { recordGame } from "../server/flood/results.ts";
import type { RequestState } from "../server/http/state.ts";
import { BoardIsland } from "./(_shared)/board-island.tsx";

/** A daily board's path has one part less, so its route is apart. */
export const config: RouteConfig = {
  csp: true,
  routeOverride: "/:kind(level|puzzle|play|board)/:which/:seed",
};

interface Data {
  link: BoardLink;
  origin: string;
  firstVisit?: boolean;
  receipt?: GameReceipt;
}

function draw(
  ctx: FreshContext<RequestState, Data>,
  link: BoardLink,
  receipt?: GameReceipt,
): Response | Promise<Response> {
  const { state } = ctx;
  return ctx.render({
    link,
    origin: state.origin,
    firstVisit: !state.cookies.get("seen") || undefined,
    receipt,
  });
}

export const handler: Handlers<Data, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    const { id, board } = await findPlayable(ctx.state, ctx.url.pathname);
    const link = readBoardLink(id, board, ctx.url.searchParams);
    noteFormMove(req, ctx.state, link);
    return draw(ctx, link);
  },

  /** The last move of a game played without JavaScript. Sending it again counts it once. */
  async POST(req, ctx): Promise<Response> {
    const { id, board, path } = await findPlayable(ctx.state, ctx.url.pathname);
    const link = readBoardLink(id, board, await readForm(req));
    const receipt = await recordGame(ctx.state, { board: path, moves: link.moves ?? "", undos: link.undos });
    noteFormMove(req, ctx.state, link);
    return draw(ctx, link, receipt);
  },
};

function invitation({ title, path, beat, withHelp, replay }: BoardLink): string {
  if (replay) return `${title}: watch a game of ${count(replay.length, "move")}`;
  return beat ? `${title}: can you ${dare(path, beat, withHelp)}?` : title;
}

export default function BoardPage(
  { data: { link, origin, firstVisit, receipt }, state }: PageProps<Data, RequestState>,
): JSX.Element {
  const { par } = link.board;
  const description = `Flood the board with one color${
    par ? ` in ${count(par, "move")}` : ""
  }. No account needed.`;
  return (
    <Layout
      title={link.title}
      description={description}
      preview={{ title: invitation(link), picture: `/pictures${link.path}.png` }}
      game
    >
      <Head>{floodResumeScript()}</Head>
      <BoardFrame
        link={link}
        after={receipt?.daily && <DailyReceipt url={origin + link.path} receipt={receipt} />}
      >
        <BoardIsland link={link} firstVisit={firstVisit} receipt={receipt} zone={state.zone} />
      </BoardFrame>
    </Layout>
  );
}
