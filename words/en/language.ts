/** The menu of languages. */
export const language = {
  legend: "Language",
  unreachable: "Another language needs a connection. Try again when you are online.",
} as const;

/** The app on a phone's home screen. */
export const manifest = {
  description: "Flood puzzles, Duel and the tile-drafting game Azool.",
  daily: "Daily board",
  freePlay: "Free play",
} as const;
