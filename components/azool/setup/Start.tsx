/** The set-up page's parts that need no script. */
import type { ComponentChildren, JSX } from "preact";
import type { LineupBot } from "../../../engine/azool/bots/names.ts";
import { PRACTICE_PATH } from "../../../engine/azool/practice/link.ts";
import { PLAY_PATH } from "../../../engine/azool/setup.ts";
import { HINT, Icon } from "../../site/Icon.tsx";
import { SeatFields } from "./SeatFields.tsx";
import { Tile } from "../board/Tile.tsx";

/** `children` stands beside the link to the rules. */
export function Masthead({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="grid grid-cols-1 gap-4 text-center">
      <div>
        <p class="az-logo" aria-hidden="true">
          {[0, 4, 3, 2, 1].map((color) => <Tile key={color} piece={color} />)}
        </p>
        <h1 class="title mt-3 sm:text-5xl">Azool</h1>
        <p class="mt-1 text-lg text-muted">Draft tiles, build your wall, and leave your rivals the scraps.</p>
      </div>
      <div class="flex flex-wrap items-center justify-between gap-3">
        <a class="link" href="/azool/rules">How to play</a>
        {children}
      </div>
    </section>
  );
}

interface NewGameProps {
  /** The bot that the other seats start with. */
  rival?: LineupBot;
  /** What takes the form's place for a game online. */
  children: ComponentChildren;
}

/** Where every game starts. The stylesheet shows the online half while the address ends in `#online`. */
export function NewGame({ rival = "bot1", children }: NewGameProps): JSX.Element {
  return (
    <section class="az-setup card grid grid-cols-1 gap-3" aria-labelledby="new-game">
      <h2 class="heading" id="new-game">New game</h2>
      <p class="az-where">
        <a href="#here">At this device</a>
        <a href="#online">Online</a>
      </p>
      <form id="here" class="grid-cols-1 gap-3" action={PLAY_PATH} data-next-bot={rival}>
        <div class="flex flex-wrap gap-2" role="radiogroup" aria-label="Players">
          {[2, 3, 4].map((players) => (
            <label key={players} class="btn relative flex-1 whitespace-nowrap px-1 text-sm">
              <input type="radio" name="players" value={players} defaultChecked={players === 2} />
              {players} players
            </label>
          ))}
        </div>
        <SeatFields seats={["human", rival, rival, rival]} names={[]} />
        <button type="submit" class="btn-main">Start the game</button>
      </form>
      <div id="online" class="grid-cols-1">{children}</div>
    </section>
  );
}

export function PracticeOffer(): JSX.Element {
  return (
    <section class="card grid grid-cols-1 gap-3" aria-labelledby="practice">
      <h2 class="heading" id="practice">Practice</h2>
      <p class="text-muted">Positions in rising grades, and the mistakes from your own games.</p>
      <a class="btn" href={PRACTICE_PATH} rel="nofollow">
        <Icon d={HINT} />Find the best move
      </a>
    </section>
  );
}
