import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { startBackground } from "../../browser/background.ts";
import { QuickStart, SetupForm } from "./Start.tsx";
import { LESSON_PATH, parseSetup, PLAY_PATH, type Setup, setupLink } from "../../engine/azool/setup.ts";
import { REVIEW_PATH } from "../../engine/azool/review/link.ts";
import { InputError } from "../../engine/errors.ts";
import { OfflineTable } from "../tables/OfflineTable.tsx";
import { Lesson } from "./Lesson.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { ReviewPage } from "./review/ReviewPage.tsx";
import { ContinueLink, SavedGames } from "./SavedGames.tsx";

/** A game, a table, the guided round, or the set-up page with the reason if the address named a game wrongly. */
type Page = { setup: Setup } | { table: string } | { lesson: true } | { fault?: string };

function pageHere(): Page {
  const table = /^\/azool\/tables\/([0-9a-f]{32})/.exec(location.pathname.toLowerCase())?.[1];
  if (table) return { table };
  if (location.pathname === LESSON_PATH) return { lesson: true };
  if (!location.pathname.startsWith(PLAY_PATH)) return {};
  try {
    const setup = parseSetup(new URL(location.href));
    history.replaceState(null, "", setupLink(setup));
    return { setup };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}

/** Stands in for Azool's pages while the network is down, going by the address alone. */
export function OfflineAzool({ worker }: { worker: string }): JSX.Element {
  const [page, setPage] = useState<Page>();
  useEffect(() => {
    const here = pageHere();
    setPage(here);
    if (!("setup" in here || "table" in here)) startBackground();
  }, []);

  if (page && location.pathname.startsWith(REVIEW_PATH)) return <ReviewPage worker={worker} />;
  if (page && "lesson" in page) return <Lesson worker={worker} />;
  if (page && "table" in page) return <OfflineTable id={page.table} />;
  if (!page || "setup" in page) {
    return (
      <div>
        <h1 class="sr-only">Azool</h1>
        {page && <LocalGame setup={page.setup} worker={worker} />}
      </div>
    );
  }
  return (
    <div class="mx-auto grid max-w-2xl grid-cols-1 gap-4 px-1 pt-4">
      {page.fault && <p class="notice break-words" role="alert">{page.fault}</p>}
      <QuickStart>
        <ContinueLink />
      </QuickStart>
      <SetupForm />
      <p class="card text-muted">Online tables need a connection.</p>
      <SavedGames />
    </div>
  );
}
