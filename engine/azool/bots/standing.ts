/** How a player has done against each bot. */
import { isBot, LINEUP, type Rung, rungOf } from "./names.ts";

export type BotTallies = Partial<Record<Rung, { readonly played: number; readonly wins: number }>>;

/** A game counts once against each bot that sat in it. */
export function withGame(record: BotTallies, seats: readonly string[], won: boolean): BotTallies {
  const next = { ...record };
  for (const rung of new Set(seats.filter(isBot).map(rungOf))) {
    const { played, wins } = record[rung] ?? { played: 0, wins: 0 };
    next[rung] = { played: played + 1, wins: wins + Number(won) };
  }
  return next;
}

/** The bot above the strongest that the player has beaten. */
export function nextRung(record: BotTallies): Rung {
  const beaten = LINEUP.findLastIndex((rung) => record[rung]?.wins);
  return LINEUP[Math.min(beaten + 1, LINEUP.length - 1)];
}
