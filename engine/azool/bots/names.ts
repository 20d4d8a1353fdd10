/** Apart from the bots themselves, so that a page can name them without loading them. */

/** From the weakest to the strongest. */
export const LINEUP = [
  "bot1",
  "bot2",
  "bot3",
  "bot4",
  "bot5",
  "bot6",
  "bot7",
  "bot8",
  "bot9",
  "bot10",
] as const;
export type LineupBot = typeof LINEUP[number];

/** Second names for three bots of the lineup, which links, commands and the API take. No screen shows them. */
export const NAMED_BOTS = ["easy", "medium", "hard"] as const;

export const BOTS = [...NAMED_BOTS, ...LINEUP] as const;
export type Bot = typeof BOTS[number];

/** It plays for someone who is away: well enough not to spoil the game, and not so well that it pays to stay away. */
export const STAND_IN: Bot = "medium";

/** The bots, for a message. */
export const BOT_LIST = "easy, medium or hard, or bot1 to bot10";

export function isBot(name: unknown): name is Bot {
  return BOTS.includes(name as Bot);
}

export function lineupName(bot: Bot): LineupBot {
  if (bot === "easy") return "bot1";
  if (bot === "medium") return "bot3";
  return bot === "hard" ? "bot10" : bot;
}

/** Such as "Bot 4". */
export function botName(bot: Bot): string {
  return `Bot ${lineupName(bot).slice(3)}`;
}
