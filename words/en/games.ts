/** The page that lists every way to play. */
export const games = {
  title: "Play",
  description: "Flood boards, puzzles, Duel and Azool. No account needed.",
  ladder: "Ladder",
  aboutLadder: "Fill the board with one color. Each level is bigger.",
  allLevels: "All levels",
  daily: "Daily board",
  aboutDaily: "One board a day, the same for everyone.",
  pastDays: "Past days",
  aboutPuzzles: "Small boards, with no move to spare.",
  aboutFreePlay: "Pick the size and the colors. Take all the moves you like.",
  aboutDuel: "Flood for two. Take more cells than a friend or a bot.",
  aboutAzool: "Take tiles and build a wall, against friends or bots.",
} as const;
