/** The set-up page's parts that need no script. */
import type { JSX } from "preact";
import { inkOn } from "../../engine/colors.ts";
import { type Bot, botName, BOTS } from "../../engine/duel/bot-names.ts";
import { BOT_RATINGS } from "../../engine/duel/bot-ratings.ts";
import { PLAY_PATH, setupLink } from "../../engine/duel/setup.ts";
import { NAME_LENGTH } from "../../engine/name.ts";
import { nearestBot, type Rating } from "../../engine/record/rating.ts";
import { RatingNote } from "../record/RatingNote.tsx";
import { BOT, Icon } from "../site/Icon.tsx";
import { Swatch } from "../site/Swatch.tsx";
import { DuelPicture } from "./layers.tsx";

const CARDS: Record<Bot, { color: number; about: string }> = {
  bot1: { color: 2, about: "Careless" },
  bot2: { color: 5, about: "Greedy" },
  bot3: { color: 4, about: "Cunning" },
  bot4: { color: 1, about: "Looks ahead" },
  bot5: { color: 0, about: "Perfect" },
};

/** The title, and a game against each bot in one tap. `rating` is left out where it cannot be known. */
export function QuickStart({ rating }: { rating?: Rating | null }): JSX.Element {
  const next = nearestBot(BOT_RATINGS, rating);
  return (
    <section class="grid grid-cols-1 gap-3">
      <div class="duel-hero">
        <DuelPicture />
        <div>
          <h1 class="title sm:text-5xl">Duel</h1>
          <p class="my-1 text-muted sm:text-lg">Flood for two, on boards that are proven fair.</p>
          <a class="link" href="/duel/rules">How to play</a>
        </div>
      </div>
      <h2 class="heading">Play a bot</h2>
      <div class="duel-bots">
        {BOTS.map((bot) => {
          const { color, about } = CARDS[bot];
          return (
            <a
              key={bot}
              class={bot === next ? "btn-main" : "btn"}
              href={setupLink({ seats: ["human", bot], names: [], seed: "" })}
              rel="nofollow"
              data-bot={bot}
              data-next-bot={bot === next ? bot : undefined}
            >
              <span class="swatched" style={`color:${inkOn(color)}`}>
                <Swatch color={color} />
                <Icon d={BOT} />
              </span>
              {botName(bot)} <small>{about}</small> <small>{BOT_RATINGS[bot]}</small>
            </a>
          );
        })}
      </div>
      {rating !== undefined && <RatingNote kind="duel" rating={rating} />}
    </section>
  );
}

export function PassForm(): JSX.Element {
  return (
    <form class="card grid grid-cols-1 gap-3" action={`${PLAY_PATH}/human-human`}>
      <h2 class="heading">Play at this device</h2>
      <p class="text-muted">Take turns with someone beside you. Names are optional.</p>
      <div class="grid grid-cols-2 gap-2">
        {[1, 2].map((number) => (
          <input
            key={number}
            class="field min-w-0"
            name={`name${number}`}
            aria-label={`Name of player ${number}`}
            placeholder={`Player ${number}`}
            maxLength={NAME_LENGTH}
            autocomplete="off"
          />
        ))}
      </div>
      <button type="submit" class="btn-main">Start the game</button>
    </form>
  );
}
