/** What every page has: the menu, the footer, link previews, error pages, and the parts that all games share. */
export const site = {
  /** The label of the site's menu. */
  menu: "Site",
  /** Four tabs across a 320 px phone: about 8 letters each. "Play" lists the games, and "You" is the player's record. */
  entries: { today: "Today", play: "Play", groups: "Groups", you: "You" },
  settings: "Settings",
  floodRules: "Flood rules",
  duelRules: "Duel rules",
  azoolRules: "Azool rules",
  privacy: "Privacy",
  partFailed: "This part didn't load. Try reloading the page.",
  yourBrowser: "Your browser",
  oldBrowser:
    "This browser is too old for Azool, hints and offline play, which need Chrome 111, Safari 16.4 or Firefox 121. Flood boards still play with the color buttons, and wins are saved.",

  /** What a chat app shows under a link. */
  about: "Flood puzzles and the tile-drafting game Azool. No account needed.",
  aboutAzool: "Azool, a tile-drafting game for two to four. No account needed.",
  aboutDuel: "Duel is flood for two. No account needed.",

  /** Nouns. Each stands alone as a label, and fills `{color}` in other messages, where it cannot be inflected. */
  colors: {
    black: "Black",
    red: "Red",
    green: "Green",
    blue: "Blue",
    yellow: "Yellow",
    cyan: "Cyan",
    orange: "Orange",
    purple: "Purple",
    pink: "Pink",
    white: "White",
  },
  stars: "{stars, number} of 3 stars",
  /** A verb. */
  close: "Close",
  /** The heading of a list of keyboard keys. */
  keys: "Keys",
  /** A small button under the board. */
  rules: "Rules",
  backToGame: "Back to the game",
  /** `game` is "Duel" or "Azool". */
  playGame: "Play {game}",
  yourName: "Your name",
  earlier: { week: "The week before", month: "The month before" },
  later: { week: "The week after", month: "The month after" },

  /** The controls that step through a game. `move` is a noun, which labels the slider. */
  stepper: { previous: "Previous move", move: "Move", next: "Next move" },
  /** Verbs, as on a video player. */
  playback: { play: "Play", pause: "Pause" },

  /** The link to a table or a group. */
  invitation: {
    send: "Send this link to your friends",
    share: "Share",
    copy: "Copy",
    copied: "Copied. Paste it into a message.",
    selected: "The link is selected: copy it from there.",
  },

  /** Who sits in a seat. A stand-in is a bot that moves for someone who is away. */
  seat: {
    /** What the games call the reader. Another player of this name has their seat's number added. */
    you: "You",
    /** A short note beside the name of the bot that took the seat over. */
    left: "{you, select, true {you left} other {{name} left}}",
    /** This and the next two fill `{name}` in other messages. */
    standIn: "{you, select, true {Your stand-in} other {{name}’s stand-in}}",
    personOrBot: "{you, select, true {You or a bot} other {{name} or a bot}}",
    numbered: "{name} (seat {seat, number})",
  },

  /** The headings of error pages. */
  notFound: "Nothing here",
  tooFast: "A little too fast",
  fault: "Something went wrong",
  refused: "That didn't work",
  noPage: "There is no page at this address.",
  serverFault: "The server hit a fault. Your saved games are safe.",
  playLadder: "Play the ladder",
  chooseLevel: "Choose a level",
} as const;
