/** The privacy page. It is a promise, so translate it closely. */
export const privacy = {
  description: "What Color Match stores, for how long, and how to delete it.",
  summary: "No account, no ads, no trackers, and nothing loaded from other sites.",
  onServer: "On the server",
  games: "Your finished games and the name you last gave, under a random ID, until you delete them.",
  practice: "Your grade in Azool's practice, what you tried there and your mistakes to solve, for as long.",
  tables:
    "The name you type at an online table, and the moves played there, until the table has been idle for 30 days. Anyone with its link can see them. A finished game stays, with its names, in the record of each of its players.",
  groups:
    "The name you type in a group, until you leave or it has been idle for 60 days. Anyone with its link sees it, with your results there.",
  devices:
    "If you make a key, pair a device or choose a palette: the name of each device's browser and system, the days on which it was added and last played, and your palette.",
  keys:
    "What we need to check your passkeys and your recovery key, until you <player>remove them</player>. Nobody could sign in with it. Your face, finger and PIN never leave your device.",
  alerts:
    "If you turn on alerts: where your browser takes them, and the hour and time zone of your reminder, until you turn them off or sign out. They pass, encrypted, through your browser's push service.",
  address: "Your network address is counted in memory, to limit requests. It is not saved or logged.",
  inBrowser: "In your browser",
  cookies:
    "A cookie that tells the server which record is yours, and a few for your language, your time zone, your settings for free play and any games played without JavaScript. They last up to 400 days.",
  storage: "Unfinished games, and results not yet sent. Safari may clear these after a week without a visit.",
  deleting: "Deleting it",
  howToDelete:
    "On the <stats>Stats page</stats> you can download your record or delete it. Deleting also ends your keys, signs out your devices, takes you out of your tables and groups, and clears this browser's games. What remains is the daily board's nameless counts, the games in other players' records, and any backups that the site's owner keeps.",
} as const;
