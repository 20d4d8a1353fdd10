/** The review of a flood game. `{color}` is a color's name, which also stands for the move that picks it. */
export const floodReview = {
  /** A noun. */
  title: "Review",
  shortest: "The shortest way takes {moves, number}.",
  shortestFound: "The shortest way we found takes {moves, number}.",
  lost: "{moves, plural, one {# move} other {# moves}} lost.",
  lookedHarder: "We looked harder, and found a way in {moves, number}.",
  betterLine:
    "Played this way from move {move, number}, the game takes {moves, plural, one {# move} other {# moves}}.",
  endedShort: "The game ended here, {moves, plural, one {# move} other {# moves}} short.",
  stillLooking: "Still looking, {share, number, ::percent}.",
  fine: "Move {move, number}, {color}, was fine.",
  missedShortcut: "Move {move, number}, {color}, missed a shortcut.",
  costMove: "Move {move, number}, {color}, cost a move.",
  beatTarget: "You beat the target.",
  noneLost: "No move lost.",
  onTarget: "Right on target.",
  studying: "Studying the game…",
  end: "The end.",
  back: "Back to the review",
  /** Either of these two shares a row of a phone with "Play from here". */
  showMe: "Show me",
  watchRest: "Watch the rest",
  playFromHere: "Play from here",
  /** Either of these two shares a row of a phone with a slider: about 13 letters. */
  nextShortcut: "Next shortcut",
  nextMistake: "Next mistake",
  chart:
    "Chart: {lost, plural, one {# move} other {# moves}} lost over {moves, plural, one {# move} other {# moves}}",

  question: "Which color was better?",
  guesses: "A better move",
  wasPlayed: "{color} is the move that was played.",
  capturesNothing: "{color} captures nothing.",
  checking: "Checking {color}…",
  seemsNoBetter: "{color} seems no better.",
  noBetter: "{color} is no better.",
  better: "{found, select, true {Yes! {color} was better.} other {{color} was better.}}",
  /** A key to the board's marks, after a color: how many cells it takes, and how many more it brings in reach. */
  takes: "takes {cells, number}",
  reaches: "reaches {cells, number} more",
  boardAfter: "The board after {moves, plural, one {# move} other {# moves}}",
  /** Under a picture of the board as that move leaves it. */
  withColor: "With {color}",

  /** Reasons, after "Red was better." "It" is the better move, and `{color}` the one that was played. */
  clears: "It takes the last cells of its color, so you never need that color again.",
  /** `first` is a list of one to three colors. */
  waits:
    "{color} could wait: after {first} it takes {later, plural, one {# cell} other {# cells}} at once, not {now, number}.",
  takesCorner: "It takes the farthest corner.",
  nearsCorner:
    "It heads for the farthest corner, which is then {moves, plural, one {# move} other {# moves}} away, not {otherwise, number}.",
  opens:
    "It brings {cells, plural, one {# new cell} other {# new cells}} in reach, and {color} {fewer, plural, =0 {none} one {only #} other {only #}}.",
  leaves:
    "It fills the board in {moves, plural, one {# more move} other {# more moves}}. With {color}, the shortest way we found still leaves {cells, plural, one {# cell} other {# cells}}.",
} as const;
