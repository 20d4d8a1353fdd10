/**
 * The review of a game of Duel. `color`, `better` and `played` are colors' names, and `move` is a move's number. A
 * game is won or lost "by" a number of cells. A stand-in is a bot that moved for someone who was away.
 */
export const duelReview = {
  title: "Duel review",
  description: "A game of Duel, with the move that decided it.",
  needsScript: "The review needs JavaScript. This is how the game ended.",
  /** A noun, which labels the panel. */
  panel: "Review",
  studying: "Studying the game…",
  failed: "The solver could not be loaded. Check the connection, then reload.",

  /** The verdict on the whole game. */
  noMoves: "No move has been played.",
  noMistakes: "Neither player made a mistake.",
  undecided: "No move changed who wins.",
  standInDecided: "A stand-in decided the game at move {move, number}.",
  /** A won game became a draw. */
  letSlip:
    "{you, select, true {You let the win slip at move {move, number}.} other {{name} let the win slip at move {move, number}.}}",
  gaveAway:
    "{you, select, true {You gave the game away at move {move, number}.} other {{name} gave the game away at move {move, number}.}}",
  starterWins:
    "This board is unfair: with perfect play, whoever starts wins by {cells, plural, one {# cell} other {# cells}}.",
  starterLoses:
    "This board is unfair: with perfect play, whoever starts loses by {cells, plural, one {# cell} other {# cells}}.",

  picked:
    "{you, select, true {Move {move, number}: you picked {color}.} other {Move {move, number}: {name} picked {color}.}}",
  standInPicked: "Move {move, number}: a stand-in picked {color}.",
  noneBetter: "No color was better.",
  asDealt: "This is the board as it was dealt.",
  ended: "The end.",
  stopped: "The game stopped here.",

  /** What the move just named did to its player's result with perfect play. */
  winToLoss: "That turned a win by {before, number} into a loss by {after, number}.",
  winToDraw: "That turned a win by {before, number} into a draw.",
  drawToLoss: "That turned a draw into a loss by {after, number}.",
  smallerWin: "That cut a win by {before, number} to a win by {after, number}.",
  greaterLoss: "That made a loss by {before, number} a loss by {after, number}.",

  question: "Which color was best?",
  /** The label of the color buttons that answer it. */
  guesses: "A better move",
  tryAnother: "Try another.",
  /** How the game ends after a color, for whoever picks it. */
  draws: "{color} leads to a draw.",
  wins: "{color} wins by {cells, number}.",
  loses: "{color} loses by {cells, number}.",
  found: "Yes! {color} was better.",
  shown: "{color} was better.",
  dashed: "In the end {better} wins the dashed cells, and {played} does not.",
  /** The key to the marks on the board: what the better color captures, and what the one played did. */
  takes: "{color} takes {cells, plural, one {# cell} other {# cells}}.",
  took: "{color} took {cells, plural, one {# cell} other {# cells}}.",

  /** Buttons, two across a 320 px phone: about 16 letters each. "Show me" gives the answer. */
  showMe: "Show me",
  watch: "Watch the rest",
  playOn: "Play from here",
  nextMistake: "Next mistake",
  back: "Back to the review",

  /** The lead is how many cells a player is ahead. It is negative when they are behind. */
  chart: "Chart: the lead with perfect play went from {first, number} to {last, number}",
  lead: "{you, select, true {Your lead with perfect play} other {{name}’s lead with perfect play}}",
  /** `score` is written 30–26. */
  lineEnds: "With {color} at move {move, number} and perfect play after it, the game ends {score}.",
  lineStalls:
    "With {color} at move {move, number} and perfect play after it, the game ends {score}, when four moves in a row take nothing.",

  practice: "Practice against perfect play",
  practiceIntro: "Play on against the perfect bot. This game is only practice.",
  /** Notes under the player's name and the bot's: about 12 letters. "Practice" is a noun. */
  notes: { practice: "practice", perfect: "perfect" },
  tryAgain: "Try again",
} as const;
