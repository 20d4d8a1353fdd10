/** The set-up page's parts that need no script. */
import type { ComponentChildren, JSX } from "preact";
import { NAMED_BOTS } from "../../../engine/azool/bots/names.ts";
import { PLAY_PATH, setupLink } from "../../../engine/azool/setup.ts";
import { SeatFields } from "./SeatFields.tsx";
import { Tile } from "../board/Tile.tsx";

const BOT_CARDS = {
  easy: { color: 2, tiles: 1, about: "For learning" },
  medium: { color: 3, tiles: 2, about: "A fair match" },
  hard: { color: 0, tiles: 3, about: "Thinks ahead" },
};

/** The title and a game against a bot in one tap. `children` stands beside the link to the rules. */
export function QuickStart({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="grid grid-cols-1 gap-4 text-center">
      <div>
        <p class="az-logo" aria-hidden="true">
          {[0, 4, 3, 2, 1].map((color) => <Tile key={color} piece={color} />)}
        </p>
        <h1 class="title mt-3 sm:text-5xl">Azool</h1>
        <p class="mt-1 text-lg text-muted">Draft tiles, build your wall, and leave your rivals the scraps.</p>
      </div>
      <h2 class="heading -mb-2">Play a bot</h2>
      <div class="flex flex-wrap gap-2 sm:gap-4">
        {NAMED_BOTS.map((bot) => {
          const { color, tiles, about } = BOT_CARDS[bot];
          return (
            <a
              key={bot}
              class="btn flex-1 flex-col gap-1 px-1 py-4 hover:bg-well sm:py-6"
              href={setupLink({ seats: ["human", bot], names: [], seed: "" })}
              rel="nofollow"
            >
              <span class="mb-1 flex gap-0.5 text-2xl sm:text-4xl">
                {Array.from({ length: tiles }, (_, i) => <Tile key={i} piece={color} />)}
              </span>
              <span class="text-lg font-extrabold capitalize">{bot}</span>{" "}
              <span class="text-xs font-normal text-muted sm:text-sm">{about}</span>
            </a>
          );
        })}
      </div>
      <div class="flex flex-wrap items-center justify-between gap-3">
        <a class="link" href="/azool/rules">How to play</a>
        {children}
      </div>
    </section>
  );
}

export function SetupForm(): JSX.Element {
  return (
    <form class="az-setup card grid grid-cols-1 gap-3" action={PLAY_PATH}>
      <h2 class="heading">Play at this device</h2>
      <div class="flex flex-wrap gap-2" role="radiogroup" aria-label="Players">
        {[2, 3, 4].map((players) => (
          <label key={players} class="btn relative flex-1 px-1">
            <input type="radio" name="players" value={players} defaultChecked={players === 2} />
            {players} players
          </label>
        ))}
      </div>
      <SeatFields seats={["human", "human", "medium", "medium"]} names={[]} />
      <button type="submit" class="btn-main">Start the game</button>
    </form>
  );
}
