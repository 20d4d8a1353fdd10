import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { outbox } from "../../browser/record/outbox.ts";
import { answerTo } from "../../browser/site/request.ts";
import { type BotRatings, nearestBot, type Rating } from "../../engine/record/rating.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import { RatingNote } from "./RatingNote.tsx";

interface Props<Bot extends string> {
  kind: string;
  bots: BotRatings<Bot>;
  /** The bot just played, which the way to play again already offers. */
  played: Bot;
  nameOf(bot: Bot): string;
  linkTo(bot: Bot): string;
}

/** After a game against a bot: the player's rating once the server has that game, and the bot nearest to it. */
export function NextBot<Bot extends string>(
  { kind, bots, played, nameOf, linkTo }: Props<Bot>,
): JSX.Element | null {
  const [rating, setRating] = useState<Rating | null>();
  useEffect(() => {
    outbox().flush()
      .then(() => answerTo<{ ratings: Record<string, Rating | null> }>("/api/progress"))
      .then((progress) => setRating(progress?.ratings[kind]));
  }, []);
  if (!rating) return null;
  const next = nearestBot(bots, rating);
  return (
    <div class="flex w-full flex-wrap items-center justify-center gap-x-4 gap-y-2">
      <RatingNote kind={kind} rating={rating} />
      {next !== played && (
        <a class="btn" href={linkTo(next)} data-next-bot={next}>
          {say.stats.nextBot({ bot: shownName(nameOf(next)) })}
        </a>
      )}
    </div>
  );
}
