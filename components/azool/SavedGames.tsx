/** The set-up page's ways back into a game: those this device remembers, and a record from a file. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forgetGame, type SavedGame, unfinishedGames } from "../../browser/azool/saved.ts";
import { CLOSE, Icon, PLAY } from "../site/Icon.tsx";
import { seatNames, setupLink } from "../../engine/azool/setup.ts";
import { LoadRecord } from "./LoadRecord.tsx";

const LISTED_GAMES = 5;

/** Shared, so that discarding the latest game also changes the link to it. */
const unfinished = signal<readonly SavedGame[]>([]);

function refresh(): void {
  unfinished.value = unfinishedGames();
}

export function ContinueLink(): JSX.Element {
  const [latest] = unfinished.value;
  return (
    <span>
      {latest && (
        <a class="btn-main" href={setupLink(latest.setup)}>
          <Icon d={PLAY} />Continue game
        </a>
      )}
    </span>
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

  return (
    <section class="card grid grid-cols-1 gap-3" data-saved data-ready={ready || undefined}>
      <h2 class="heading">Saved games</h2>
      <LoadRecord />
      {unfinished.value.slice(0, LISTED_GAMES).map(({ setup, game: { state } }) => {
        const names = seatNames(setup.seats, setup.names);
        return (
          <div key={setupLink(setup)} class="flex items-center gap-2">
            <a class="min-w-0 flex-1 rounded-xl bg-well px-3 py-2 hover:bg-line" href={setupLink(setup)}>
              <b class="block truncate">{names.join(", ")}</b>{" "}
              <span class="text-sm">
                Round {state.round} · {state.boards.map(({ score }) => score).join(" – ")}
              </span>
            </a>
            <button
              type="button"
              class="btn !px-3"
              aria-label={`Discard the game of ${names.join(", ")}`}
              onClick={() => {
                if (!confirm("Discard this unfinished game?")) return;
                forgetGame(setup);
                refresh();
              }}
            >
              <Icon d={CLOSE} />
            </button>
          </div>
        );
      })}
    </section>
  );
}
