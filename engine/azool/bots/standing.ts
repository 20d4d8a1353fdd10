/** How strong each bot is, and how a player has done against it. */
import { type BotRatings, fitRatings, nearestBot, type Rating } from "../../record/rating.ts";
import { isBot, LINEUP, type LineupBot, lineupName } from "./names.ts";

/** From the matches in docs/azool-bots.md. */
export const BOT_RATINGS: BotRatings<LineupBot> = fitRatings(LINEUP, [
  0.68,
  0.67,
  0.72,
  0.81,
  0.78,
  0.79,
  0.78,
  0.8,
  0.61,
]);

export type BotTallies = Partial<Record<LineupBot, { readonly played: number; readonly wins: number }>>;

/** A game counts once against each bot that sat in it. */
export function withGame(tallies: BotTallies, seats: readonly string[], won: boolean): BotTallies {
  const next = { ...tallies };
  for (const name of new Set(seats.filter(isBot).map(lineupName))) {
    const { played, wins } = tallies[name] ?? { played: 0, wins: 0 };
    next[name] = { played: played + 1, wins: wins + Number(won) };
  }
  return next;
}

export interface Standing {
  readonly tallies: BotTallies;
  readonly rating: Rating | null;
}

/** The bot nearest to the player's rating, or until there is one, the bot above the strongest that they have beaten. */
export function nextBot({ tallies, rating }: Standing): LineupBot {
  if (rating) return nearestBot(BOT_RATINGS, rating);
  const beaten = LINEUP.findLastIndex((name) => tallies[name]?.wins);
  return LINEUP[Math.min(beaten + 1, LINEUP.length - 1)];
}
