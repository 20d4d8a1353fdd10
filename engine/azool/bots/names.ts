/** Apart from the bots themselves, so that a page can name them without loading them. */
export const BOTS = ["easy", "medium", "hard"] as const;
export type Bot = typeof BOTS[number];

export function isBot(name: unknown): name is Bot {
  return BOTS.includes(name as Bot);
}
