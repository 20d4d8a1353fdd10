/** The way into a mode: back to its game in progress, or else to a new board. */
import type { FreshContext, PageProps } from "$fresh/server.ts";
import { Head } from "$fresh/runtime.ts";
import type { JSX } from "preact";
import { wayInScript } from "../../components/site/resume-script.tsx";
import { gameIn } from "../../engine/flood/climb.ts";
import { formGames } from "../../server/flood/form-play.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";

export interface Way {
  /** Such as `/level/7`. */
  mode: string;
  /** Where to go if the browser has no game in that mode. */
  otherwise: string;
}

export type WayContext = FreshContext<RequestState, Way>;

/** Whether a page is asked for by a browser that has run the site's scripts, and so may know more than the server. */
export function mayHaveGames(req: Request, { cookies }: RequestState): boolean {
  // The second release told the zone only on the daily board, and set `seen` at the first move.
  return !!req.headers.get("accept")?.includes("text/html") && !!(cookies.get("tz") ?? cookies.get("seen"));
}

/** Redirects to a board, unless only the browser can know which. With `?new`, it is always the one that `deal` gives. */
export async function enter(
  req: Request,
  ctx: WayContext,
  mode: string,
  deal: () => string | Promise<string>,
): Promise<Response> {
  if (ctx.url.searchParams.has("new")) return redirect(await deal());
  const otherwise = gameIn(formGames(ctx.state), mode) ?? await deal();
  return mayHaveGames(req, ctx.state) ? ctx.render({ mode, otherwise }) : redirect(otherwise);
}

/** It stands in for a redirect, and is left before it is painted. */
export function WayIn({ data: { mode, otherwise }, url }: PageProps<Way>): JSX.Element {
  return (
    <Head>
      <title>Color Match</title>
      {wayInScript(mode, otherwise, url.pathname === "/")}
      <noscript>
        <meta http-equiv="refresh" content={`0;url=${otherwise}`} />
      </noscript>
    </Head>
  );
}
