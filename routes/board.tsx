/** The one page behind every kind of board path. */
import { Head } from "$fresh/runtime.ts";
import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { BoardFrame } from "../components/flood/play/BoardFrame.tsx";
import { DailyReceipt } from "../components/flood/daily/DailyReceipt.tsx";
import { LeftOut } from "../components/flood/import/LeftOut.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { type BoardLink, readBoardLink } from "../engine/flood/link.ts";
import type { GameReceipt } from "../engine/flood/result.ts";
import { floodResumeScript } from "../components/site/resume-script.tsx";
import { noteHelp } from "../server/flood/attempts.ts";
import { belongsToDay, findPlayable } from "../server/flood/playable.ts";
import { readForm } from "../server/http/body.ts";
import { followForms } from "../server/flood/form-play.ts";
import { recordGame } from "../server/flood/results.ts";
import type { RequestState } from "../server/http/state.ts";
import { BoardIsland, type IslandChoice } from "./(_shared)/board-island.tsx";
import { say } from "../words/say.ts";
import { boardName } from "../words/board-name.ts";

/** Daily boards and puzzles have routes of their own, which add the day's card. */
export const config: RouteConfig = {
  csp: true,
  routeOverride: "/:kind(level|play|board)/:which/:seed",
};

interface Data {
  link: BoardLink;
  ofDay: boolean;
  receipt?: GameReceipt;
}

export const handler: Handlers<Data, RequestState> = {
  async GET(req, ctx): Promise<Response> {
    const { id, board } = await findPlayable(ctx.state, ctx.url.pathname);
    const link = followForms(req, ctx.state, readBoardLink(id, board, ctx.url.searchParams));
    return ctx.render({ link, ofDay: await belongsToDay(ctx.state, link.path) });
  },

  /** The last move of a game played without JavaScript. Sending it again counts it once. */
  async POST(req, ctx): Promise<Response> {
    const { id, board, path } = await findPlayable(ctx.state, ctx.url.pathname);
    const link = readBoardLink(id, board, await readForm(req));
    const report = { board: path, moves: link.moves ?? "", undos: link.undos, assisted: link.helped };
    const ofDay = await belongsToDay(ctx.state, path);
    if (link.helped) await noteHelp(ctx.state, path);
    const receipt = await recordGame(ctx.state, report);
    return ctx.render({ link: followForms(req, ctx.state, link), ofDay, receipt });
  },
};

function invitation({ kind, path, beat, withHelp = false, replay }: BoardLink): string {
  const board = boardName(path);
  if (replay) return say.flood.watchInvitation({ board, moves: replay.length });
  return beat ? say.flood.dare({ board, puzzle: kind === "puzzle", moves: beat, withHelp }) : board;
}

export default function BoardPage(
  { data: { link, receipt }, state, url, Daily }: PageProps<Data, RequestState> & IslandChoice,
): JSX.Element {
  const { par } = link.board;
  const description = par ? say.flood.descriptionWithPar({ moves: par }) : say.flood.description;
  return (
    <Layout
      title={boardName(link.path)}
      description={description}
      preview={{ title: invitation(link), picture: `/pictures${link.path}.png` }}
      game
    >
      <Head>{floodResumeScript()}</Head>
      {link.kind === "board" && <LeftOut query={url.searchParams} />}
      <BoardFrame
        link={link}
        after={receipt?.daily && <DailyReceipt url={state.origin + link.path} receipt={receipt} />}
      >
        <BoardIsland link={link} Daily={Daily} receipt={receipt} zone={state.zone} />
      </BoardFrame>
    </Layout>
  );
}
