/** A player's strength in a game of two, on the scale of its bots: 400 points more are odds of 10 to 1. */

export interface Rating {
  rating: number;
  /** The true strength is likely within twice this of `rating`. */
  deviation: number;
  games: number;
}

/** By bot, from the weakest to the strongest. */
export type BotRatings<Bot extends string = string> = Readonly<Record<Bot, number>>;

const WEAKEST = 1000;

/**
 * The ratings that predict a chain of matches exactly, to the nearest 10. `shares` has the share of the points that
 * each bot but the first took from the one before it.
 */
export function fitRatings<Bot extends string>(
  bots: readonly Bot[],
  shares: readonly number[],
): BotRatings<Bot> {
  const gaps = shares.map((share) => 400 * Math.log10(share / (1 - share)));
  const fitted = bots.map((bot, i) => {
    const rating = gaps.slice(0, i).reduce((sum, gap) => sum + gap, WEAKEST);
    return [bot, 10 * Math.round(rating / 10)];
  });
  return Object.fromEntries(fitted);
}

/** The bot to offer next. A player with no rating starts at the weakest. */
export function nearestBot<Bot extends string>(bots: BotRatings<Bot>, player?: Rating | null): Bot {
  const distance = (bot: Bot): number => Math.abs(bots[bot] - (player?.rating ?? WEAKEST));
  return (Object.keys(bots) as Bot[]).reduce((best, bot) => distance(bot) < distance(best) ? bot : best);
}
