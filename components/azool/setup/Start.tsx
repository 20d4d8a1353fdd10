/** The set-up page's parts that need no script. */
import type { ComponentChildren, JSX } from "preact";
import type { LineupBot } from "../../../engine/azool/bots/names.ts";
import { PRACTICE_PATH } from "../../../engine/azool/practice/link.ts";
import { PLAY_PATH } from "../../../engine/azool/setup.ts";
import { HINT, Icon } from "../../site/Icon.tsx";
import { SeatFields } from "./SeatFields.tsx";
import { Tile } from "../board/Tile.tsx";
import { say } from "../../../words/say.ts";

/** `children` stands beside the link to the rules. */
export function Masthead({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="grid grid-cols-1 gap-4 text-center">
      <div>
        <p class="az-logo" aria-hidden="true">
          {[0, 4, 3, 2, 1].map((color) => <Tile key={color} piece={color} />)}
        </p>
        <h1 class="title mt-3 sm:text-5xl">{say.names.games.azool}</h1>
        <p class="mt-1 text-lg text-muted">{say.azoolStart.tagline}</p>
      </div>
      <div class="flex flex-wrap items-center justify-between gap-3">
        <a class="link" href="/azool/rules">{say.azoolStart.rules}</a>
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
      <h2 class="heading" id="new-game">{say.azoolStart.newGame}</h2>
      <p class="az-where">
        <a href="#here">{say.azoolStart.here}</a>
        <a href="#online">{say.azoolStart.online}</a>
      </p>
      <form id="here" class="grid-cols-1 gap-3" action={PLAY_PATH} data-next-bot={rival}>
        <div class="flex flex-wrap gap-2" role="radiogroup" aria-label={say.azoolStart.players}>
          {[2, 3, 4].map((players) => (
            <label key={players} class="btn relative flex-1 whitespace-nowrap px-1 text-sm">
              <input type="radio" name="players" value={players} defaultChecked={players === 2} />
              {say.azoolStart.playerCount({ players })}
            </label>
          ))}
        </div>
        <SeatFields seats={["human", rival, rival, rival]} names={[]} />
        <button type="submit" class="btn-main">{say.azoolStart.start}</button>
      </form>
      <div id="online" class="grid-cols-1">{children}</div>
    </section>
  );
}

export function PracticeOffer(): JSX.Element {
  return (
    <section class="card grid grid-cols-1 gap-3" aria-labelledby="practice">
      <h2 class="heading" id="practice">{say.azoolStart.practice}</h2>
      <p class="text-muted">{say.azoolStart.aboutPractice}</p>
      <a class="btn" href={PRACTICE_PATH} rel="nofollow">
        <Icon d={HINT} />
        {say.azoolStart.findBest}
      </a>
    </section>
  );
}
