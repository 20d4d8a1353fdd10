/** A flood board in play. `{color}` is a color's name, and `{board}` a board's title. */
export const flood = {
  /** Under the title, by the kind of board. */
  aims: {
    level: "Make the board one color. Par is the most moves you may use. Match the target for three stars.",
    puzzle: "Make the board one color. Par is the most moves you may use, and there are none to spare.",
    daily: "Make the board one color in as few moves as you can.",
    play: "Make the board one color. There is no move limit.",
  },
  step: "Step {step, number} of {steps, number} on the ladder",
  watchingNeedsScripts: "Watching needs JavaScript. <end>See how it ended.</end>",
  importBoard: "Import a board",
  /** What a chat app shows for a link. */
  watchInvitation: "{board}: watch a game of {moves, plural, one {# move} other {# moves}}",
  /** Nobody can beat a puzzle's count, so it is only matched. */
  dare:
    "{board}: can you {puzzle, select, true {match} other {beat}} {moves, plural, one {# move} other {# moves}}{withHelp, select, true { (made with help)} other {}}?",
  descriptionWithPar:
    "Flood the board with one color in {moves, plural, one {# move} other {# moves}}. No account needed.",
  description: "Flood the board with one color. No account needed.",

  /** Nouns, each before a number. Four share a line of a 320 px phone, so keep them to about 6 letters. */
  counts: {
    level: "Level",
    grade: "Grade",
    daily: "Daily",
    board: "Board",
    move: "Move",
    par: "Par",
    target: "Target",
  },
  /** This and the next five are for screen readers. */
  ownCell: "Row {row, number}, column {column, number}: {color}, captured.",
  cell:
    "Row {row, number}, column {column, number}: {color}, takes {cells, plural, one {# cell} other {# cells}}.",
  board:
    "Board, {width, number} by {height, number}, {captured, number} of {cells, plural, one {# cell} other {# cells}} captured",
  explorable: "{description}. Arrow keys explore it, and Enter picks a cell's color",
  colorButton: "{color}, captures {cells, plural, one {# cell} other {# cells}}",
  colors: "Colors",

  /** The line under the board, which has room for two lines on a phone. */
  captured: "{color} captured {cells, plural, one {# cell} other {# cells}}.",
  wastedUndo: "{color} captured nothing. Undo takes it back.",
  wasted: "{color} captured nothing.",
  challenge:
    "Challenge: {puzzle, select, true {match} other {beat}} {moves, plural, one {# move} other {# moves}}{withHelp, select, true { (made with help)} other {}}. Make the board one color.",
  firstGoal:
    "The first level! Make the whole board one color, in {moves, plural, one {# move} other {# moves}} or fewer.",
  goalWithPar: "Make the whole board one color, in {moves, plural, one {# move} other {# moves}} or fewer.",
  linkedIsHelp: "A link's position. A move from here counts as help.",
  /** The board shows a position that came from a link. */
  linked: "A link's position.",
  moveOfPar: "Move {move, number} of {par, number}.",
  move: "Move {move, number}.",
  outcomes: { won: "You won.", lost: "You lost." },
  goal: "Make the whole board one color, in as few moves as you can.",
  /** A replay is at its first position. */
  atStart: "The start.",
  helped: "You have seen help on this board, so it earns no new stars.",
  /** A link to a new board. */
  dealAnother: "Deal another",
  useButtons: "Pick a color with the buttons below.",
  backToOwn: "Back to your own game",
  startOver: "Start from the beginning",

  hintWins: "Hint: pick {color}. It fills the board.",
  hintClears: "Hint: pick {color}. It takes every {color} cell that is left.",
  hintMost:
    "Hint: pick {color}. It takes {cells, plural, one {# cell} other {# cells}}, more than any other color.",
  /** `next` is another color. */
  hintPrepares:
    "Hint: pick {color}. After it, {next} can take {cells, plural, one {# cell} other {# cells}}.",
  hintShortest:
    "Hint: pick {color}. It starts a way to win in {moves, plural, one {# move} other {# moves}}.",
  deadEnd: "This can't be won within par from here.",
  likelyDeadEnd: "No way to win within par is known from here.",
  backToMove: "Back to move {move, number}",
  unwinnable:
    "This board can't be won in {moves, plural, one {# move} other {# moves}}, as the solver proved.",
  parLesson: "Par is your limit: fill the board in {moves, plural, one {# move} other {# moves}} or fewer.",
  targetLesson: "Target: finish in {moves, number} for three stars.",
  backToStart: "Back to the start",
  solverFailed: "The solver didn't load. Try again.",

  tools: "Tools",
  /** Undo, Hint and More share a row of a 320 px phone, with their icons. */
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  /** In small print under Hint: the player has had help on this board. */
  assisted: "Assisted",
  more: "More",
  /** Play the same board again, after the game has ended. */
  retry: "Retry",
  restart: "Restart",
  newBoard: "New board",
  challengeFriend: "Challenge a friend",
  solution: "Solution",
  shareBoard: "Share this board",
  /** A verb. */
  share: "Share",
  readAsTable: "Read the board as a table",
  howToPlay: "How to play",

  /** Three fields across a phone. */
  shape: { width: "Width", height: "Height", colors: "Colors" },
  ownBoard: "Your own board",
  /** A noun: the cell that the game starts from. */
  start: "Start",

  needsNetwork: "This page needs the network. The games don't, and their results are sent once you are back.",
  youAreOffline: "You are offline",
  freePlay: "Free play",
  /** A page's title. */
  offline: "Offline",
} as const;
