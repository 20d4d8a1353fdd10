/** What opens from a flood board's menu: the price of help, sharing, replays and the board as a table. */
export const floodPanels = {
  questions: { hint: "Take a hint?", solution: "Show the solution?", review: "Show the review?" },
  /** The buttons that agree to those questions. */
  answers: { hint: "Show a hint", solution: "Show the solution", review: "Show the review" },
  /** "It" is the hint, the solution, the review or a replay. */
  givesAway: "It gives the board away.",
  costsStreak: "With help, a win on this board earns no stars and no day of your streak.",
  costsGrade: "With help, a win on this puzzle earns no stars and doesn't count toward the next grade.",
  costsStars: "With help, a win on this board earns no stars.",
  keepPlaying: "Keep playing",
  playFirst: "Play it first",

  replayTitle: "Replay: {moves, plural, one {# move} other {# moves}}",
  tableTitle: "The board as a table",
  row: "Row {row, number}",
  capturedCell: "{color}, captured",
  cells: "Cells",
  tableCaption: "The board, row by row",
  watchingIsHelp: "Watching counts as help.",
  shortest: "{moves, plural, one {# move} other {# moves}}. No way is shorter.",
  shortestFound: "{moves, plural, one {# move} other {# moves}}, the shortest way that the solver found.",
  searching: "Searching…",

  /** The things that can be shared, each a noun with a line about it. */
  board: "Board",
  aboutBoard: "A link to this board, from the start",
  challenge: "Challenge",
  aboutChallenge:
    "A dare to {puzzle, select, true {match} other {beat}} {moves, plural, one {# move} other {# moves}}{withHelp, select, true { (made with help)} other {}}, with no moves shown",
  winFirst: "Win first, to set a count to beat",
  replay: "Replay",
  aboutReplay: "Your game, move by move",
  finishFirst: "Finish first, to show your game",
  /** The code for a board in another program, Simon Tatham's Flood. */
  tatham: "Tatham ID",
  aboutTathamMirrored: "For Simon Tatham's Flood, mirrored to start top left",
  aboutTatham: "For Simon Tatham's Flood",
  scoreboard: "New scoreboard",
  aboutScoreboard: "Challenge friends, and see how each did",
  copied: "Copied to the clipboard.",
  copyFromHere: "Copy it from here:",
  textToShare: "Text to share",
} as const;
