/** The set-up page's ways back into a game: those this device remembers, and a transcript from a file. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { discardGame, type SavedGame, unfinishedGames } from "../../../browser/azool/saved.ts";
import { CLOSE, Icon } from "../../site/Icon.tsx";
import { LESSON_PATH, seatNames, setupLink } from "../../../engine/azool/setup.ts";
import { LoadTranscript } from "./LoadTranscript.tsx";
import { say } from "../../../words/say.ts";
import { sayList, sayScore } from "../../../words/intl.ts";
import { shownName } from "../../../words/names.ts";
import { dateAndTime } from "../../../words/dates.ts";

const LISTED_GAMES = 5;

/** Tells the other island too, so that discarding the latest game also changes the link to it. */
const DISCARDED = "azool-discarded";

/** Undefined until storage has been read. */
function useUnfinishedGames(): SavedGame[] | undefined {
  const [games, setGames] = useState<SavedGame[]>();
  useEffect(() => {
    const refresh = (): void => setGames(unfinishedGames());
    // Back may bring this page out of the browser's cache, as it was before the game.
    const events = ["pageshow", DISCARDED];
    refresh();
    events.forEach((name) => addEventListener(name, refresh));
    return () => events.forEach((name) => removeEventListener(name, refresh));
  }, []);
  return games;
}

/** Leads to the latest game that is no copy from a review, or else to the guided round. Both take the same room, so that nothing shifts. */
export function ContinueLink(): JSX.Element {
  const latest = useUnfinishedGames()?.find(({ practice }) => !practice);
  return (
    <span class="grid w-[10.25rem] max-w-full">
      {latest
        ? <a class="btn-main !px-1" href={setupLink(latest.setup)}>{say.azoolStart.continue}</a>
        : <a class="btn !px-1" href={LESSON_PATH}>{say.azoolStart.learn}</a>}
    </span>
  );
}

function SavedRow({ setup, game: { state }, playedAt, practice }: SavedGame): JSX.Element {
  const names = sayList(seatNames(setup.seats, setup.names).map(shownName), { style: "narrow" });
  const score = sayScore(state.boards.map(({ score }) => score), " – ");
  const played = new Date(playedAt);
  function discard(): void {
    if (!confirm(say.azoolStart.discardQuestion)) return;
    discardGame(setup);
    dispatchEvent(new Event(DISCARDED));
  }
  return (
    <div class="flex items-center gap-2">
      <a
        class="min-w-0 flex-1 break-words rounded-xl bg-well px-3 py-2 hover:bg-line"
        href={setupLink(setup)}
      >
        <b class="block">{names}</b>{" "}
        {practice && <span class="block text-sm">{say.azoolStart.fromReview}</span>}{" "}
        <span class="flex flex-wrap justify-between gap-x-3 text-sm">
          <span>{say.azoolStart.standing({ round: state.round, score })}</span>{" "}
          <time dateTime={played.toISOString()}>
            {dateAndTime(played)}
          </time>
        </span>
      </a>
      <button type="button" class="btn px-3" aria-label={say.azoolStart.discard({ names })} onClick={discard}>
        <Icon d={CLOSE} />
      </button>
    </div>
  );
}

export function SavedGames(): JSX.Element {
  const games = useUnfinishedGames();
  const rows = (games ?? []).map((saved) => <SavedRow key={setupLink(saved.setup)} {...saved} />);
  return (
    <section class="card grid grid-cols-1 gap-3" data-saved data-ready={games && true}>
      <h2 class="heading">{say.azoolStart.saved}</h2>
      <LoadTranscript />
      {rows.slice(0, LISTED_GAMES)}
      {rows.length > LISTED_GAMES && (
        <details>
          <summary class="cursor-pointer py-2 font-bold">
            {say.azoolStart.older({ games: rows.length - LISTED_GAMES })}
          </summary>
          <div class="grid grid-cols-1 gap-3">{rows.slice(LISTED_GAMES)}</div>
        </details>
      )}
    </section>
  );
}
