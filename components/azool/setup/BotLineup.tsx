import type { JSX } from "preact";
import { botName, LINEUP, type LineupBot } from "../../../engine/azool/bots/names.ts";
import { BOT_RATINGS, type BotTallies } from "../../../engine/azool/bots/standing.ts";
import type { Rating } from "../../../engine/record/rating.ts";
import { RatingNote } from "../../record/RatingNote.tsx";

const HABITS: Record<LineupBot, string> = {
  bot1: "It takes what fits, and never counts points.",
  bot2: "It counts points, and often miscounts.",
  bot3: "It takes the most points in sight.",
  bot4: "It plans its wall and bonuses, but never looks at your board.",
  bot5: "It looks at your board about every other move.",
  bot6: "It sets traps, and forgets about you one move in three.",
  bot7: "It sees several moves ahead, with a few lapses a game.",
  bot8: "It sees far, and seldom slips.",
  bot9: "It never takes its eye off your board.",
  bot10: "It searches to the end of the round when it can.",
};

interface Props {
  /** Null if unknown. */
  tallies: BotTallies | null;
  rating: Rating | null;
  next: LineupBot;
}

/** The ten bots, with the player's tally against each and whom to try next. */
export function BotLineup({ tallies, rating, next }: Props): JSX.Element {
  return (
    <section class="card grid grid-cols-1 gap-3" id="lineup" aria-labelledby="lineup-heading">
      <h2 class="heading" id="lineup-heading">Ten bots to beat</h2>
      {tallies
        ? <RatingNote kind="azool" rating={rating} />
        : <p class="text-muted">Your results against the bots can’t be read just now.</p>}
      <ol class="az-lineup">
        {LINEUP.map((bot) => {
          const { played = 0, wins = 0 } = tallies?.[bot] ?? {};
          return (
            <li
              key={bot}
              data-bot={bot}
              data-beaten={wins > 0 || undefined}
              data-suggested={bot === next || undefined}
            >
              <b>{botName(bot)}</b> <span class="text-sm text-muted">rated {BOT_RATINGS[bot]}</span>{" "}
              {bot === next && <mark>Next</mark>} {played > 0 && <small>won {wins} of {played}</small>}
              <p>{HABITS[bot]}</p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
