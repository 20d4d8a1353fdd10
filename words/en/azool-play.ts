import { COLOR, POINTS } from "./azool-phrases.ts";

/** A game of Azool at this device. A transcript is a game written down in a file. */
export const azoolPlay = {
  description: "Play this deal of Azool, a tile-drafting game.",
  needsScript: "Azool needs JavaScript. This is the opening deal.",
  /** Six tiny buttons share a row of a 320 px phone: about 6 letters each. New starts another game. */
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  retry: "Retry",
  share: "Share",
  new: "New",
  study: "Study this position",
  save: "Save the transcript",
  /** A tiny badge, as are the next two. The player has had a hint or an undo. */
  assisted: "Assisted",
  fromReview: "From a review",
  notSaved: "Not saved",
  unsaved:
    "This browser’s storage is full or blocked, so the game will be lost with this page. Save its transcript to keep it.",
  stalled: "The bots could not be loaded. Check the connection, then retry.",
  linkCopied: "Link copied. It deals a friend the same bag.",
  sendLink: "For the same bag, send a friend {url}",
  undone: "The move was taken back.",
  redone: "The move was made again.",
  seeking: "Looking for the best move…",
  noHint: "No hint: the bots could not be loaded. Check the connection.",

  recorded: "This game is in your stats.",
  recordedLater: "This game will go into your stats once the server can be reached.",
  recordedAssisted: "This game is in your stats. It was assisted, so it is not rated.",
  recordedLoaded:
    "This game is in your stats. It was not played freely from the first move, so it is not rated.",
  notRecorded: "A game played on from a review stays out of your stats.",
  /** A button for each player follows, and then the next message. */
  claim: "Add this game to your stats? Say who you were.",
  nobody: "Nobody",
  again: "Play again",
  /** A button: play again, with the tiles in the same order. */
  sameBag: "Same bag",
  /** A button that leads to the game's review. */
  review: "Review",

  /** A game in the player's history. `rivals` is a list of names, and of the next three messages. */
  record:
    `${POINTS}, against {rivals}{helped, select, true {. A bot stood in for you} other {}}{loaded, select, true {. Played on from a transcript} other {}}`,
  friend: "a friend",
  leaver: "{name} (left)",
  helped: "{name} (with a stand-in)",
} as const;

/** Azool online. `score` is written 30–26, and `ago` is such as "3 hours ago" or "just now". */
export const azoolTable = {
  description: "A table of Azool, the tile-drafting game. Take a seat with just a name, or watch.",
  needsScript: "Playing needs JavaScript. Reload the page to see new moves.",
  stopped: "Stopped without a result: a game has at most {most, plural, one {# round} other {# rounds}}.",
  ended: "Score {score}, {ago}",
  inPlay: "Round {round, number}, score {score}",
  lastMove: `{you, select, true {You took ${COLOR}} other {{name} took ${COLOR}}}, {ago}`,
  started: "Started {ago}",
} as const;
