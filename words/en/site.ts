/** What every page has: the menu, the footer, link previews and error pages. */
export const site = {
  menu: "Site",
  entries: { today: "Today", play: "Play", groups: "Groups", you: "You" },
  settings: "Settings",
  floodRules: "Flood rules",
  duelRules: "Duel rules",
  azoolRules: "Azool rules",
  privacy: "Privacy",
  partFailed: "This part didn't load. Try reloading the page.",
} as const;
