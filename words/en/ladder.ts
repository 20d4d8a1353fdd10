/** The ladder of levels, its finale, and the grades of puzzles. */
export const ladder = {
  title: "The ladder",
  description: "Climb from a 4×4 board to a 24×24 one.",
  tally:
    "{won, number} of {levels, plural, one {# level} other {# levels}} won · {stars, number} of {allStars, plural, one {# star} other {# stars}}",
  /** On a level's tile, a third of a phone wide. */
  wonWithBest: "Won, <unbroken>best {moves, number}</unbroken>",
  won: "Won",
  sizeAndPar: "{size}, par {par, number}",
  upNext: "Up next",
  inProgress: "In progress",
  /** The page that celebrates a finished ladder. */
  seeFinale: "See the finale",
  keepClimbing: "Keep climbing",
  startClimbing: "Start climbing",
  sizes: "A level's number is its size: level 4 is 4 cells wide. You can play them in any order.",
  yourLadder: "Your ladder",
  yourGrades: "Your grades",
  levelWon: "Level {level, number}, won",
  stars: "{stars, plural, one {# star} other {# stars}}",
  starsLeft: "Stars left to win",
  howToGetStars: "Match the target on a new board to get all three.",

  complete: "Ladder complete",
  /** A trophy. */
  cup: "A cup made of colored cells",
  climbed: "You climbed the whole ladder!",
  tryAzool: "Try Azool",
  allLevels: "All {levels, plural, one {# level} other {# levels}}, from 4×4 to 24×24.",
  /** Three tiles, each with its figure large on a line of its own. `share` is like 50/63. */
  starsWon: "<figure>{share}</figure> stars",
  movesInAll: "{moves, plural, one {<figure>#</figure> move in all} other {<figure>#</figure> moves in all}}",
  underPar: "<figure>{moves, number}</figure> under par",

  puzzles: "Puzzles",
  aboutPuzzles: "Short flood boards on which every move counts.",
  /** A grade is a puzzle's difficulty. */
  grade: "Grade {grade, number}",
  sizeAndColors: "{size}, {colors, plural, one {# color} other {# colors}}",
  playGrade: "Play grade {grade, number}",
  notOpen: "Not open yet",
  noSpareMove: "There is no move to spare, so think before you pick.",
  howToRise: "Win three puzzles with no help to open the next grade. You can undo as much as you like.",
  wins: "{wins, number} of {needed, plural, one {# win} other {# wins}}",
  /** How many more wins open that grade. */
  winsToGrade: "{wins, plural, one {# win} other {# wins}} to grade {grade, number}.",
  gradeOpen: "Grade {grade, number} is open!",
  topGrade: "This is the top grade.",
  beatTopGrade: "You beat the top grade!",
  allGrades: "All grades",
} as const;
