/** How a player has done against each bot. */
import { isBot, LINEUP, type LineupBot, lineupName } from "./names.ts";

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

/** The bot above the strongest that the player has beaten. */
export function nextBot(tallies: BotTallies): LineupBot {
  const beaten = LINEUP.findLastIndex((name) => tallies[name]?.wins);
  return LINEUP[Math.min(beaten + 1, LINEUP.length - 1)];
}
