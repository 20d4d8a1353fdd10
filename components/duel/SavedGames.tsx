import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { discardGame, type SavedGame, unfinishedGames } from "../../browser/duel/saved.ts";
import { startBackground } from "../../browser/site/background.ts";
import { packGame } from "../../engine/duel/packed.ts";
import { seatNames, type Setup, setupLink } from "../../engine/duel/setup.ts";
import { sayScore } from "../../words/intl.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import { CLOSE, Icon } from "../site/Icon.tsx";
import { DuelPicture } from "./layers.tsx";

function SavedRow({ game, onDiscard }: { game: SavedGame; onDiscard(setup: Setup): void }): JSX.Element {
  const { setup, moves, position: { scores } } = game, home = setup.seats.indexOf("human");
  const names = seatNames(setup), [name, rival] = [names[home], names[1 - home]].map(shownName);
  const title = say.duelStart.match({ you: name === say.site.seat.you, name, rival });
  return (
    <li class="flex items-center gap-2">
      <a
        class="flex min-w-0 flex-1 items-center gap-3 rounded-xl bg-well px-3 py-2 hover:bg-line"
        href={setupLink(setup)}
      >
        <div class="w-12 flex-none">
          <DuelPicture game={packGame(setup.seed, moves)} home={home} />
        </div>
        <span class="min-w-0 break-words">
          <b class="block">{title}</b>{" "}
          {say.duelStart.score({ score: sayScore([scores[home], scores[1 - home]]) })}
        </span>
      </a>
      <button
        type="button"
        class="btn px-3"
        aria-label={say.duelStart.discard({ game: title })}
        onClick={() => onDiscard(setup)}
      >
        <Icon d={CLOSE} />
      </button>
    </li>
  );
}

/** The unfinished games on this device, if there are any. */
export function SavedGames(): JSX.Element {
  const [games, setGames] = useState<SavedGame[]>([]);
  const refresh = (): void => setGames(unfinishedGames());
  useEffect(() => {
    refresh();
    startBackground();
    // Back may bring this page out of the browser's cache, as it was before the game.
    addEventListener("pageshow", refresh);
    return () => removeEventListener("pageshow", refresh);
  }, []);

  function discard(setup: Setup): void {
    if (!confirm(say.duelStart.discardQuestion)) return;
    discardGame(setup);
    refresh();
  }

  return (
    <section class="card" hidden={games.length === 0} data-saved>
      <h2 class="heading mb-3">{say.duelStart.saved}</h2>
      <ul class="grid max-h-80 grid-cols-1 gap-2 overflow-y-auto p-1">
        {games.map((game) => <SavedRow key={setupLink(game.setup)} game={game} onDiscard={discard} />)}
      </ul>
    </section>
  );
}
