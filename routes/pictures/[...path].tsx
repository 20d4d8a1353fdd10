import type { Handlers } from "$fresh/server.ts";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { AzoolPicture } from "../../components/site/link-pictures/AzoolPicture.tsx";
import { FloodPicture } from "../../components/site/link-pictures/FloodPicture.tsx";
import { EMBLEM, floodBoard } from "../../components/duel/layers.tsx";
import { seededCells, STARTS } from "../../engine/duel/board.ts";
import { cellsAt } from "../../engine/duel/game.ts";
import { positionOf } from "../../engine/duel/packed.ts";
import { parseSeed } from "../../engine/random.ts";
import { findBoard } from "../../server/flood/boards.ts";
import { HttpError, redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import paint from "../../server/jobs/picture.ts";

async function png({ share }: RequestState, picture: JSX.Element, caching: string): Promise<Response> {
  // A page's colors are CSS variables, which the renderer lacks. Each names its default.
  const svg = renderToString(picture).replace(/var\([\w-]+,(#\w+)\)/g, "$1");
  return new Response(await share.run(paint, svg, "pictures"), {
    headers: { "content-type": "image/png", "cache-control": `public, ${caching}` },
  });
}

function duelPicture(cells: string): JSX.Element {
  return <FloodPicture board={floodBoard(cells)} starts={STARTS} />;
}

/** The picture of the board at `asked`, and that board's own path. */
function findPicture(asked: string): { path: string; picture: JSX.Element } {
  if (asked.startsWith("/duel/")) {
    const seed = parseSeed(asked.slice("/duel/".length));
    return { path: `/duel/${seed}`, picture: duelPicture(seededCells(seed)) };
  }
  const { path, board } = findBoard(asked);
  return { path, picture: <FloodPicture board={board} /> };
}

export const handler: Handlers<unknown, RequestState> = {
  GET(_req, { params, state }): Response | Promise<Response> {
    const asked = `/${params.path}`;
    if (asked === "/azool.png") return png(state, <AzoolPicture />, "max-age=604800");
    if (asked === "/duel.png") return png(state, duelPicture(cellsAt(positionOf(EMBLEM))), "max-age=604800");
    if (!asked.endsWith(".png")) {
      throw new HttpError(404, "not_found", "A picture's address is /pictures, a board's path, and .png.", {
        reason: "notFound",
      });
    }
    const { path, picture } = findPicture(asked.slice(0, -4));
    // One address for each picture, so that caches hold it once.
    if (asked !== `${path}.png`) return redirect(`/pictures${path}.png`, 308);
    return png(state, picture, "max-age=31536000, immutable");
  },
};
