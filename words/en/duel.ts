/**
 * A game of Duel in play. `color` is a color's name, and `name` a player's or a bot's. A board does not mirror, so
 * left is left in every language.
 */
export const duel = {
  description: "Play this board of Duel, which is flood for two.",
  tableDescription: "A table of Duel, which is flood for two. Take a seat with just a name, or watch.",
  needsScript: "Duel needs JavaScript. This is the board.",
  tableNeedsScript: "Playing needs JavaScript. Reload the page to see new moves.",
  intro: "Take turns to pick a color, and spread from your corner. The most cells win.",

  /** For screen readers. It has no full stop, since another sentence may follow. */
  board:
    "Board, 8 by 7. The bottom left has {bottom, plural, one {# cell} other {# cells}}, and the top right {top, number}",
  /** It marks the reader's corner, and must fit in one cell: about 4 letters, or 2 wide ones. */
  yourCorner: "You",
  /** Notes under a name on a seat's card: about 12 letters. "Help" is an undo or a restart. */
  notes: { toMove: "to move", helped: "with help" },

  /** For screen readers: the row of color buttons, and one of them. */
  colors: "Colors",
  lockedColor: "{color}, locked",
  openColor: "{color}, captures {cells, plural, one {# cell} other {# cells}}",
  /** The cell under the keyboard's cursor. */
  capturedCell: "Row {row, number}, column {column, number}: {color}, captured.",
  lockedCell: "Row {row, number}, column {column, number}: {color}, locked.",
  openCell:
    "Row {row, number}, column {column, number}: {color}, takes {cells, plural, one {# cell} other {# cells}}.",

  /** One for each of a new player's first turns. Each has two lines of a phone: about 85 letters. */
  lessons: {
    capture: "You start at the bottom left. Pick the color of a cell beside yours to capture it.",
    captureFromTop: "You start at the top right. Pick the color of a cell beside yours to capture it.",
    locks: "Two colors are always locked: yours and your rival’s. Pick one of the other four.",
    blocking: "Take a color that your rival wants, and it stays locked for their turn.",
    walls: "Head for the middle. Cells that you wall off are yours, and the most cells win.",
  },
  /** The status line has the last move and then the turn, in two lines of a phone. To take a cell is to capture it. */
  turn: "{you, select, true {Your turn.} other {{name} to move.}}",
  took:
    "{you, select, true {You took {cells, plural, one {# cell} other {# cells}} with {color}.} other {{name} took {cells, plural, one {# cell} other {# cells}} with {color}.}}",
  tookNothing:
    "{you, select, true {You took nothing with {color}.} other {{name} took nothing with {color}.}}",
  tookNothingAgain:
    "{you, select, true {You took nothing.} other {{name} took nothing.}} One more such move ends the game.",
  lockedAsOwn: "{color} is locked: it is your color already.",
  lockedByRival: "{color} is locked: it is your rival’s color.",

  /** Five small buttons across a 320 px phone: about 8 letters each. "New" leads to a new game. */
  controls: { undo: "Undo", restart: "Restart", share: "Share", new: "New" },
  restartQuestion: "Start this board again?",
  /** A link follows it. */
  shareText: "Try this board of Duel:",
  copied: "Link copied. It opens this board from the start.",
  shareByHand: "To share this board, send this page’s address.",
  botFailed: "The bot could not be loaded. Check the connection, then retry.",
  retry: "Retry",
  unsaved: "This browser’s storage is full or blocked, so the game will be lost with this page.",

  result: "Result",
  draw: "A draw!",
  won: "{you, select, true {You win!} other {{name} wins}}",
  /** The two scores, the higher first. They are equal in a draw. */
  finalScore: "{most, plural, one {# cell} other {# cells}} to {least, number}.",
  stalledScore: "{most, number} to {least, number}, after four moves in a row that took nothing.",
  /** Two buttons side by side. */
  rematch: "Rematch",
  review: "Review",
  /** The two players' names follow it, as buttons. */
  claim: "Add it to your stats? Say who you were:",
  recorded: "This game is in your stats.",
  recordedWithHelp: "This game is in your stats, as played with help.",
  recordedLater: "This game will go into your stats once the server can be reached.",

  /** A line of the player's history. `score` is written 30–26. */
  against: "{score} against {name}",
  againstLeaver: "{score} against {name}, who left",
} as const;
