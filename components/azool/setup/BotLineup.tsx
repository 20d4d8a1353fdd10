import type { JSX } from "preact";
import { botName, LINEUP, type LineupBot } from "../../../engine/azool/bots/names.ts";
import { BOT_RATINGS, type BotTallies } from "../../../engine/azool/bots/standing.ts";
import type { Rating } from "../../../engine/record/rating.ts";
import { RatingNote } from "../../record/RatingNote.tsx";
import { say } from "../../../words/say.ts";
import { shownName } from "../../../words/names.ts";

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
      <h2 class="heading" id="lineup-heading">{say.azoolStart.lineup}</h2>
      {tallies
        ? <RatingNote kind="azool" rating={rating} />
        : <p class="text-muted">{say.azoolStart.noTallies}</p>}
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
              <b>{shownName(botName(bot))}</b>{" "}
              <span class="text-sm text-muted">{say.azoolStart.rated({ rating: BOT_RATINGS[bot] })}</span>
              {" "}
              {bot === next && <mark>{say.azoolStart.next}</mark>}{" "}
              {played > 0 && <small>{say.azoolStart.tally({ wins, played })}</small>}
              <p>{say.azoolStart.habits[bot]}</p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
