/** The page where a game of Duel is chosen. */
export const duelStart = {
  description: "Flood for two, on boards that are proven fair. Play a friend or a bot.",
  tagline: "Flood for two, on boards that are proven fair.",
  rules: "How to play",
  playBot: "Play a bot",
  /** How each bot plays, on a small card: about 12 letters. A greedy one takes the most cells that it can at once. */
  bots: { bot1: "Careless", bot2: "Greedy", bot3: "Cunning", bot4: "Looks ahead", bot5: "Perfect" },
  offline: "Online tables need a connection.",

  playHere: "Play at this device",
  playHereAbout: "Take turns with someone beside you. Names are optional.",
  nameOf: "Name of player {number, number}",
  start: "Start the game",

  /** The heading of the unfinished games. */
  saved: "Continue",
  /** A game's title, which also fills `{game}` in `discard`. */
  match: "{you, select, true {You against {rival}} other {{name} against {rival}}}",
  discard: "Discard: {game}",
  discardQuestion: "Discard this unfinished game?",
  /** `score` is a pair, written 30–26. `ago` is such as "3 hours ago" or "just now". */
  score: "Score {score}",
  tableEnded: "Score {score}, {ago}",
  tableInPlay: "Score {score}, last move {ago}",
  tableStarted: "Started {ago}",
} as const;

/** The rules of Duel. A board does not mirror, so left is left in every language. */
export const duelRules = {
  title: "How to play Duel",
  description: "The rules of Duel, which is flood for two.",
  steps: {
    start: {
      title: "Start in your corner",
      text: "You have the bottom left cell, and your rival the top right. You take turns to pick a color.",
    },
    pick: {
      title: "Pick a color",
      text:
        "Your cells take that color, and capture the free cells of that color beside them. Two colors are always locked: yours and your rival’s. So picking a color also keeps it from your rival for a turn.",
    },
    wall: {
      title: "Wall off the rest",
      text: "Free cells that your rival can no longer reach are yours at once.",
    },
    end: {
      title: "The most cells win",
      text:
        "The game ends when no cell is free, or after four moves in a row that capture nothing. Every board that we deal is proven fair: if neither player makes a mistake, it ends in a draw.",
    },
  },
  /** Keys of the keyboard, and what they do. */
  keys: {
    digits: { keys: "1 to 6", action: "Pick a color, or guess one in a review" },
    cursor: { keys: "Arrows, Enter", action: "Explore the board, and pick a cell’s color" },
    step: { keys: "← and →", action: "Step through a review" },
  },
} as const;
