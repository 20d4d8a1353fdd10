import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { startBackground } from "../../../browser/site/background.ts";
import { Masthead, NewGame } from "../setup/Start.tsx";
import { LESSON_PATH, parseSetup, PLAY_PATH, type Setup, setupLink } from "../../../engine/azool/setup.ts";
import { PRACTICE_PATH } from "../../../engine/azool/practice/link.ts";
import { REVIEW_PATH } from "../../../engine/azool/review/link.ts";
import { InputError } from "../../../engine/errors.ts";
import { OfflineTable } from "../../tables/OfflineTable.tsx";
import { azoolOnline } from "../online.tsx";
import { Lesson } from "./Lesson.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { ReviewPage } from "../review/ReviewPage.tsx";
import { ContinueLink, SavedGames } from "../setup/SavedGames.tsx";
import { sayError } from "../../../words/error.ts";
import { say } from "../../../words/say.ts";

/** The set-up page has a `fault` if the address named a game wrongly, or a page that only the server can make. */
type Page =
  | { kind: "start"; fault?: string }
  | { kind: "game"; setup: Setup }
  | { kind: "table"; id: string }
  | { kind: "lesson" | "review" };

function pageHere(): Page {
  const { pathname } = location, id = /^\/azool\/tables\/([0-9a-f]{32})/.exec(pathname.toLowerCase())?.[1];
  if (id) return { kind: "table", id };
  if (pathname === LESSON_PATH) return { kind: "lesson" };
  if (pathname.startsWith(REVIEW_PATH)) return { kind: "review" };
  if (pathname.startsWith(PRACTICE_PATH)) return { kind: "start", fault: say.azoolStart.practiceOffline };
  if (!pathname.startsWith(PLAY_PATH)) return { kind: "start" };
  try {
    const setup = parseSetup(new URL(location.href));
    history.replaceState(null, "", setupLink(setup));
    return { kind: "game", setup };
  } catch (error) {
    if (error instanceof InputError) {
      return { kind: "start", fault: sayError(error, say.gameErrors.links, say.gameErrors.azool) };
    }
    throw error;
  }
}

/** Stands in for Azool's pages while the network is down, going by the address alone. */
export function OfflineAzool({ worker }: { worker: string }): JSX.Element {
  const [page, setPage] = useState<Page>();
  useEffect(() => {
    setPage(pageHere());
    startBackground();
  }, []);

  if (page?.kind === "review") return <ReviewPage worker={worker} />;
  if (page?.kind === "table") return <OfflineTable game={azoolOnline} id={page.id} />;
  if (page?.kind !== "start") {
    return (
      <div>
        <h1 class="sr-only">{say.names.games.azool}</h1>
        {page?.kind === "lesson" && <Lesson worker={worker} />}
        {page?.kind === "game" && <LocalGame setup={page.setup} worker={worker} />}
      </div>
    );
  }
  return (
    <div class="mx-auto grid max-w-2xl grid-cols-1 gap-4 px-1 pt-4">
      {page.fault && <p class="notice break-words" role="alert">{page.fault}</p>}
      <Masthead>
        <ContinueLink />
      </Masthead>
      <NewGame>
        <p class="text-muted">{say.azoolStart.tablesOffline}</p>
      </NewGame>
      <SavedGames />
    </div>
  );
}
