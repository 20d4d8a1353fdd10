/** The card that ends a flood game. */
export const floodResult = {
  levelWon: "Level {level, number} won!",
  moves: "{moves, plural, one {# move} other {# moves}}.",
  underTarget: "{moves, plural, one {# move} other {# moves}}: you beat the target of {target, number}!",
  onTarget: "{moves, plural, one {# move} other {# moves}}, right on target.",
  overTarget:
    "{moves, plural, one {# move} other {# moves}}, {over, number} over the target of {target, number}.",
  /** `beat` is a friend's count of moves, which the friend may have made with help. */
  tiedChallenge:
    "You tied the challenge of {beat, number}{withHelp, select, true { (made with help)} other {}}.",
  beatChallenge:
    "You beat the challenge of {beat, number}{withHelp, select, true { (made with help)} other {}}.",
  missedChallenge:
    "You missed the challenge of {beat, number}{withHelp, select, true { (made with help)} other {}}.",
  starsStand:
    "Assisted, so no new stars. {stars, plural, one {Your earlier star stands.} other {Your earlier # stars stand.}}",
  cellsLeft:
    "{cells, plural, one {# cell} other {# cells}} left after {moves, plural, one {# move} other {# moves}}.",
  fewest: "{moves, plural, one {# move} other {# moves}}, the fewest possible.",
  whereToSave: "Where could you save {moves, plural, one {# move} other {# moves}}?",
  refused: "This game could not be recorded. {reason}",
  best:
    "Your best {kind, select, level {on this level} daily {on a daily board} other {on a board like this}} is {moves, plural, one {# move} other {# moves}}.",
  bestAndAverage:
    "Your best {kind, select, level {on this level} daily {on a daily board} other {on a board like this}} is {moves, plural, one {# move} other {# moves}}, and your average is {average, number}.",
  lost: "Out of moves",
  ladderComplete: "Ladder complete!",
  solved: "Solved!",
  won: "You won!",
  noStreak: "Assisted, so no stars and no streak day.",
  noGrade: "Assisted, so it doesn't count toward the next grade.",
  noStars: "Assisted, so no stars.",
  whereWrong: "Where did it go wrong?",
  lookBack: "Look back at your game.",
  unsent:
    "Not saved yet: the server can't be reached. Play on. This result is kept here and will be sent again.",
  unkept:
    "Not saved: the server can't be reached, and this browser can't store the result. Keep this page open to try again.",

  filled: "Filled in {moves, plural, one {# move} other {# moves}}",
  result: "Result",
  unrecorded: "These moves came from a link, so this game was not recorded.",
  playBoard: "Play this board",
  /** A link that opens the review. */
  review: "Review",
  /** This and the next share a row of a phone with another button. */
  playLevel: "Play level {level, number}",
  nextPuzzle: "Next puzzle",
} as const;
