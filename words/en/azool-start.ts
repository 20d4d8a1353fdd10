/** The page where a game of Azool is chosen. A transcript is a game written down in a file. */
export const azoolStart = {
  description: "A tile-drafting game for 2 to 4, with friends or bots.",
  tagline: "Draft tiles, build your wall, and leave your rivals the scraps.",
  rules: "How to play",
  /** A button with room for about 17 letters, as is the next. */
  continue: "Continue game",
  learn: "Learn by playing",
  newGame: "New game",
  /** Two tabs across a phone. */
  here: "At this device",
  online: "Online",
  players: "Players",
  /** A button on a third of a phone's width. */
  playerCount: "{players, plural, one {# player} other {# players}}",
  /** Not a bot. */
  person: "Person",
  name: "Name",
  nameInSeat: "Name in seat {seat, number}",
  start: "Start the game",
  /** A noun. */
  practice: "Practice",
  aboutPractice: "Positions in rising grades, and the mistakes from your own games.",
  findBest: "Find the best move",
  practiceOffline: "Practice needs a connection.",
  tablesOffline: "Online tables need a connection.",

  saved: "Saved games",
  fromReview: "Played on from a review",
  /** `score` is written 30 – 26, here and below. */
  standing: "Round {round, number} · {score}",
  /** `names` is the game's title, such as "You, Bot 1". */
  discard: "Discard the game of {names}",
  discardQuestion: "Discard this unfinished game?",
  older: "{games, plural, one {# older game} other {# older games}}",
  aboutSaving:
    "Games are kept on this device as you play. To move one to another, save its transcript under the board.",
  load: "Load a transcript",
  unreadable: "The file could not be read.",
  /** After the first three errors in a file. */
  moreFaults: "And {faults, number} more.",
  whichGame: "Game to load",
  gameInFile:
    "Game {number, number}: {players, plural, one {# player} other {# players}}, {over, select, true {finished {score}} other {in round {round, number}}}",
  loaded:
    "Loaded: {players, plural, one {# player} other {# players}}, {over, select, true {finished {score}} other {in round {round, number}}}.",
  loadedGame: "Loaded game",
  open: "Open this game",
  playOn: "Play on",

  lineup: "Ten bots to beat",
  noTallies: "Your results against the bots can’t be read just now.",
  /** Beside a bot's name, as are the next two. */
  rated: "rated {rating, number, ::group-off}",
  /** The bot to try next. */
  next: "Next",
  /** The reader's games against it. */
  tally: "won {wins, number} of {played, number}",
  /** How each bot plays. "It" is the bot. */
  habits: {
    bot1: "It takes what fits, and never counts points.",
    bot2: "It counts points, and often miscounts.",
    bot3: "It takes the most points in sight.",
    bot4: "It plans its wall and bonuses, but never looks at your board.",
    bot5: "It looks at your board about every other move.",
    bot6: "It sets traps, and forgets about you one move in three.",
    bot7: "It sees several moves ahead, with a few lapses a game.",
    bot8: "It sees far, and seldom slips.",
    bot9: "It never takes its eye off your board.",
    bot10: "It searches to the end of the round when it can.",
  },
} as const;
