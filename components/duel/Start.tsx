/** The set-up page's parts that need no script. */
import type { JSX } from "preact";
import { inkOn } from "../../engine/colors.ts";
import { type Bot, botName, BOTS } from "../../engine/duel/bot-names.ts";
import { BOT_RATINGS } from "../../engine/duel/bot-ratings.ts";
import { PLAY_PATH, setupLink } from "../../engine/duel/setup.ts";
import { NAME_LENGTH } from "../../engine/name.ts";
import { nearestBot, type Rating } from "../../engine/record/rating.ts";
import { sayNumber } from "../../words/intl.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import { RatingNote } from "../record/RatingNote.tsx";
import { BOT, Icon } from "../site/Icon.tsx";
import { Swatch } from "../site/Swatch.tsx";
import { DuelPicture } from "./layers.tsx";

const CARD_COLORS: Record<Bot, number> = { bot1: 2, bot2: 5, bot3: 4, bot4: 1, bot5: 0 };

/** The title, and a game against each bot in one tap. `rating` is left out where it cannot be known. */
export function QuickStart({ rating }: { rating?: Rating | null }): JSX.Element {
  const next = nearestBot(BOT_RATINGS, rating);
  return (
    <section class="grid grid-cols-1 gap-3">
      <div class="duel-hero">
        <DuelPicture />
        <div>
          <h1 class="title sm:text-5xl">{say.names.games.duel}</h1>
          <p class="my-1 text-muted sm:text-lg">{say.duelStart.tagline}</p>
          <a class="link" href="/duel/rules">{say.duelStart.rules}</a>
        </div>
      </div>
      <h2 class="heading">{say.duelStart.playBot}</h2>
      <div class="duel-bots">
        {BOTS.map((bot) => {
          const color = CARD_COLORS[bot];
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
              {shownName(botName(bot))} <small>{say.duelStart.bots[bot]}</small>{" "}
              <small>{sayNumber(BOT_RATINGS[bot], { useGrouping: false })}</small>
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
      <h2 class="heading">{say.duelStart.playHere}</h2>
      <p class="text-muted">{say.duelStart.playHereAbout}</p>
      <div class="grid grid-cols-2 gap-2">
        {[1, 2].map((number) => (
          <input
            key={number}
            class="field min-w-0"
            name={`name${number}`}
            aria-label={say.duelStart.nameOf({ number })}
            placeholder={say.names.player({ number })}
            dir="auto"
            maxLength={NAME_LENGTH}
            autocomplete="off"
          />
        ))}
      </div>
      <button type="submit" class="btn-main">{say.duelStart.start}</button>
    </form>
  );
}
