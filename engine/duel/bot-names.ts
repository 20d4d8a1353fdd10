/** Apart from the bots themselves, so that a page can name them without loading them. */

/** From the weakest to the strongest. */
export const BOTS = ["bot1", "bot2", "bot3", "bot4", "bot5"] as const;
export type Bot = typeof BOTS[number];

export function isBot(name: unknown): name is Bot {
  return BOTS.includes(name as Bot);
}

export function botName(bot: Bot): string {
  return `Bot ${BOTS.indexOf(bot) + 1}`;
}

/** What each bot is called on screen, by its name in the API. */
export function botNames(): Record<string, string> {
  return Object.fromEntries(BOTS.map((bot) => [bot, botName(bot)]));
}
