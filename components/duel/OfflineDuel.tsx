import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { savedGame } from "../../browser/duel/saved.ts";
import { parseReviewLink, REVIEW_PATH } from "../../engine/duel/review-link.ts";
import { parseSetup, PLAY_PATH, type Setup, setupLink } from "../../engine/duel/setup.ts";
import { dealSeed } from "../../engine/duel/stock.ts";
import { InputError } from "../../engine/errors.ts";
import { sayError } from "../../words/error.ts";
import { say } from "../../words/say.ts";
import { OfflineTable } from "../tables/OfflineTable.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { duelOnline } from "./online.tsx";
import { Review } from "./review/Review.tsx";
import { SavedGames } from "./SavedGames.tsx";
import { PassForm, QuickStart } from "./Start.tsx";

/** It has a `fault` if the address named a game wrongly. */
function StartPage({ fault }: { fault?: string }): JSX.Element {
  return (
    <div class="mx-auto grid max-w-2xl grid-cols-1 gap-4 px-1 pt-4">
      {fault && <p class="notice break-words" role="alert">{fault}</p>}
      <QuickStart />
      <SavedGames />
      <p class="card text-muted">{say.duelStart.offline}</p>
      <PassForm />
    </div>
  );
}

/** A board on which this device has no game with these seats. */
function deal(asked: Setup): Setup {
  const setup = { ...asked, seed: dealSeed() };
  return savedGame(setup) ? deal(asked) : setup;
}

function pageAt(url: URL, worker: string): JSX.Element {
  const path = url.pathname.toLowerCase(), id = /^\/duel\/tables\/([0-9a-f]{32})/.exec(path)?.[1];
  if (id) return <OfflineTable game={duelOnline} id={id} />;
  if (path.startsWith(REVIEW_PATH)) return <Review game={parseReviewLink(url)} worker={worker} />;
  if (!path.startsWith(PLAY_PATH)) return <StartPage />;
  const asked = parseSetup(url), setup = asked.seed ? asked : deal(asked);
  history.replaceState(null, "", setupLink(setup));
  return <LocalGame setup={setup} worker={worker} />;
}

/** Stands in for Duel's pages while the network is down, going by the address alone. */
export function OfflineDuel({ worker }: { worker: string }): JSX.Element {
  const [page, setPage] = useState(<h1 class="sr-only">{say.names.games.duel}</h1>);
  useEffect(() => {
    try {
      setPage(pageAt(new URL(location.href), worker));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setPage(<StartPage fault={sayError(error, say.gameErrors.links, say.gameErrors.duel)} />);
    }
  }, []);
  return <div>{page}</div>;
}
