/** The set-up page's ways back into a game: those this device remembers, and a record from a file. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forgetGame, type SavedGame, unfinishedGames } from "../../../browser/azool/saved.ts";
import { CLOSE, Icon } from "../../site/Icon.tsx";
import { LESSON_PATH, seatNames, setupLink } from "../../../engine/azool/setup.ts";
import { count } from "../../../engine/words.ts";
import { LoadTranscript } from "./LoadTranscript.tsx";

const LISTED_GAMES = 5;

/** Shared, so that discarding the latest game also changes the link to it. */
const unfinished = signal<readonly SavedGame[]>([]);

function refresh(): void {
  unfinished.value = unfinishedGames();
}

/** Leads to the latest game, or else to the guided round. Both take the same room, so that nothing shifts. */
export function ContinueLink(): JSX.Element {
  const [latest] = unfinished.value;
  return (
    <span class="grid w-[10.25rem] max-w-full">
      {latest
        ? <a class="btn-main !px-1" href={setupLink(latest.setup)}>Continue game</a>
        : <a class="btn !px-1" href={LESSON_PATH}>Learn by playing</a>}
    </span>
  );
}

function SavedRow({ setup, game: { state }, playedAt }: SavedGame): JSX.Element {
  const names = seatNames(setup.seats, setup.names).join(", ");
  const played = new Date(playedAt);
  function discard(): void {
    if (!confirm("Discard this unfinished game?")) return;
    forgetGame(setup);
    refresh();
  }
  return (
    <div class="flex items-center gap-2">
      <a
        class="min-w-0 flex-1 break-words rounded-xl bg-well px-3 py-2 hover:bg-line"
        href={setupLink(setup)}
      >
        <b class="block">{names}</b>{" "}
        <span class="flex flex-wrap justify-between gap-x-3 text-sm">
          <span>Round {state.round} · {state.boards.map(({ score }) => score).join(" – ")}</span>{" "}
          <time dateTime={played.toISOString()}>
            {played.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
          </time>
        </span>
      </a>
      <button type="button" class="btn px-3" aria-label={`Discard the game of ${names}`} onClick={discard}>
        <Icon d={CLOSE} />
      </button>
    </div>
  );
}

export function SavedGames(): JSX.Element {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    refresh();
    setReady(true);
    // Back may bring this page out of the browser's cache, as it was before the game.
    addEventListener("pageshow", refresh);
  }, []);

  const rows = unfinished.value.map((saved) => <SavedRow key={setupLink(saved.setup)} {...saved} />);
  return (
    <section class="card grid grid-cols-1 gap-3" data-saved data-ready={ready || undefined}>
      <h2 class="heading">Saved games</h2>
      <LoadTranscript />
      {rows.slice(0, LISTED_GAMES)}
      {rows.length > LISTED_GAMES && (
        <details>
          <summary class="cursor-pointer py-2 font-bold">
            {count(rows.length - LISTED_GAMES, "older game")}
          </summary>
          <div class="grid grid-cols-1 gap-3">{rows.slice(LISTED_GAMES)}</div>
        </details>
      )}
    </section>
  );
}
