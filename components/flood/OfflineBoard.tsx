import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { offlineLink } from "../../browser/flood/offline-link.ts";
import { knownClimb, knownSolved } from "../../browser/flood/progress.ts";
import { reloadWhenReachable } from "../../browser/site/reachable.ts";
import { WaitingGames } from "../record/WaitingGames.tsx";
import { DailyView } from "./daily/DailyView.tsx";
import { Grades } from "./puzzles/Grades.tsx";
import { Finale } from "./ladder/Finale.tsx";
import { Ladder } from "./ladder/Ladder.tsx";
import { BoardFrame } from "./play/BoardFrame.tsx";
import { InputError } from "../../engine/errors.ts";
import { ownLevel } from "../../engine/flood/climb.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import { tidyPath } from "../../engine/flood/path.ts";
import { isBoardOfDay } from "../../engine/today/find-puzzle.ts";
import { TodayView } from "../today/TodayView.tsx";
import { FloodView } from "./play/FloodView.tsx";
import { sayError } from "../../words/error.ts";
import { say } from "../../words/say.ts";
import { boardName } from "../../words/board-name.ts";

/** Today and the pages of levels and grades, from what the device knows. */
function overviewAt(path: string): JSX.Element | undefined {
  if (path === "/today") return <TodayView drawnAt={Date.now()} />;
  const climb = knownClimb();
  if (path === "/finale" && !ownLevel(climb)) return <Finale won={climb.won} />;
  if (path === "/levels" || path === "/finale") return <Ladder climb={climb} />;
  if (path === "/puzzles") return <Grades solved={knownSolved()} />;
}

/** Plays the board that the address names, with no help from the server. */
export function OfflineBoard({ solver }: { solver: string }): JSX.Element {
  // The board, or the reason why there is none.
  const [found, setFound] = useState<BoardLink | string>();
  useLayoutEffect(() => {
    try {
      const link = offlineLink(new URL(location.href));
      if (link) document.title = `${boardName(link.path)} · Color Match`;
      setFound(link ?? say.flood.needsNetwork);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFound(sayError(error, say.gameErrors.links, say.gameErrors.boards, say.gameErrors.flood));
    }
  }, []);
  const overview = typeof found === "string" && overviewAt(tidyPath(location.pathname));
  const isStranded = found === say.flood.needsNetwork && !overview;
  useEffect(() => isStranded ? reloadWhenReachable() : undefined, [isStranded]);

  if (typeof found === "object") {
    return (
      <BoardFrame link={found}>
        {isBoardOfDay(found.path)
          ? <DailyView link={found} solver={solver} drawnAt={Date.now()} />
          : <FloodView link={found} solver={solver} />}
      </BoardFrame>
    );
  }
  if (overview) return <div class="mx-auto max-w-3xl px-1 pt-4">{overview}</div>;
  return (
    <section class="mx-auto flex max-w-md flex-col gap-4 py-10 text-center" data-offline>
      {found && (
        <>
          <h1 class="title">{say.flood.youAreOffline}</h1>
          <p class="text-lg text-muted">{found}</p>
          <WaitingGames />
          <p class="flex flex-wrap justify-center gap-3">
            <a class="btn-main" href="/">{say.site.playLadder}</a>
            <a class="btn" href="/puzzle">{say.ladder.puzzles}</a>
            <a class="btn" href="/play">{say.flood.freePlay}</a>
          </p>
        </>
      )}
    </section>
  );
}
