/** The one page behind every kind of board path. */
import { Head } from "$fresh/runtime.ts";
import type { FreshContext, Handlers, PageProps } from "$fresh/server.ts";
import type { JSX } from "preact";
import { BOARD_SECTIONS, BoardFrame } from "../../components/flood/play/BoardFrame.tsx";
import { DailyReceipt } from "../../components/flood/daily/DailyReceipt.tsx";
import type { FloodViewProps } from "../../components/flood/play/FloodView.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { type BoardLink, readBoardLink } from "../../engine/flood/link.ts";
import { dare } from "../../engine/flood/puzzles.ts";
import type { GameReceipt } from "../../engine/flood/result.ts";
import { count } from "../../engine/words.ts";
import FloodDaily from "../../islands/FloodDaily.tsx";
import FloodGame from "../../islands/FloodGame.tsx";
import { floodResumeScript } from "../../components/site/resume-script.tsx";
import { assetUrl } from "../../server/http/assets.ts";
import { findPlayable } from "../../server/flood/playable.ts";
import { readForm } from "../../server/http/body.ts";
import { noteFormMove } from "../../server/flood/form-play.ts";
import { recordGame } from "../../server/flood/results.ts";
import type { RequestState } from "../../server/http/state.ts";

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

export const boardHandler: Handlers<Data, RequestState> = {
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

function invitation({ title, path, beat, replay }: BoardLink): string {
  if (replay) return `${title}: watch a game of ${count(replay.length, "move")}`;
  return beat ? `${title}: can you ${dare(path, beat)}?` : title;
}

/** The game, in the island for its kind of board. */
export function BoardIsland(
  { zone, ...props }: Omit<FloodViewProps, "solver"> & { zone: string },
): JSX.Element {
  const solver = assetUrl("solver.worker.js");
  return (
    <>
      <Head>
        {/* Only the server may write this: made by a script, the style would apply. */}
        <noscript>
          <style>{".if-scripts{display:none!important}"}</style>
        </noscript>
      </Head>
      {props.link.kind === "daily"
        ? <FloodDaily {...props} solver={solver} zone={zone} drawnAt={Date.now()} />
        : <FloodGame {...props} solver={solver} />}
    </>
  );
}

export function BoardPage(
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
      section={BOARD_SECTIONS[link.kind]}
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
