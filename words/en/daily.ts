/** A day's board and a day's puzzle, their shared text, and the calendar. */
export const daily = {
  todaysBoard: "Today's board",
  todaysPuzzle: "Today's puzzle",
  /** `date` is like "December 25". */
  puzzleOf: "The puzzle of {date}",
  boardOf: "The board of {date}",
  /** "The next" is the next board or puzzle. */
  nextInMinutes: "The next comes in {minutes, number} min, at midnight.",
  nextInHours: "The next comes in {hours, number} h {minutes, number} min, at midnight.",
  finishYesterday: "Finish yesterday's game, and it counts toward your streak",
  yesterday: "Yesterday",
  playToday: "Play today's board",
  calendar: "Calendar",
  /** "Today" is the page of that name. */
  backToToday: "Back to Today",
  newPuzzle: "A new puzzle is here",
  newBoard: "A new board is here",

  everyone: "How everyone did",
  /** Whether the game is on the chart. */
  firstGame: {
    in: "Your first game took {moves, plural, one {# move} other {# moves}}. It is in the gold bar.",
    out:
      "Your first game took {moves, plural, one {# move} other {# moves}}. Games with help, an undo or a restart are left out.",
    restored:
      "Your first game took {moves, plural, one {# move} other {# moves}}. It came from a file, so it was not added again.",
  },
  streak: "Streak: {days, plural, one {# day} other {# days}}",
  fewestPossible: "Fewest possible: {moves, number}",
  fewestFound: "Fewest found: {moves, number}",
  /** For screen readers. `moves` is like "17" or "28+". */
  bar: "{players, plural, one {# player} other {# players}} took {moves}",
  onChart: "{players, plural, one {# player is} other {# players are}} on the chart so far.",
  /** Counts of moves. */
  chart: "Everyone's counts",

  strip: "{good, plural, one {# good move} other {# good moves}}, and {lost, number} that lost ground",
  shareFirst: "Share your first win, in {moves, number}",
  share: "Share your result",
  copied: "Result copied",
  /** The lines of a result that is pasted into a chat. `date` is written 2026-12-25. */
  sharedPuzzle: "Color Match puzzle {date} (grade {grade, number})",
  sharedBoard: "Color Match daily {date}",
  scoreWithTarget:
    "{moves, plural, one {# move} other {# moves}}{assisted, select, true {, assisted} other {}} (target {target, number})",
  laterScore:
    "{moves, plural, one {# move} other {# moves}}{assisted, select, true {, assisted} other {}}, on a later try",
  score: "{moves, plural, one {# move} other {# moves}}{assisted, select, true {, assisted} other {}}",
  solvedAssisted: "Solved in {moves, plural, one {# move} other {# moves}}, assisted",
  solvedLater: "Solved in {moves, plural, one {# move} other {# moves}}, on a later try",
  solvedFirst: "Solved in {moves, plural, one {# move} other {# moves}}, on the first try 🎯",
  /** After 60 squares, one for each move. */
  moreSquares: "and {moves, number} more",
  sharedStreak: "🔥 {days, plural, one {#-day streak} other {#-day streak}}",

  aboutCalendar: "Every daily board, and your result on each.",
  compare: "Compare with friends in a group",
  /** The longest streak, after "Streak: 3 days ·". */
  longest: "longest {days, number}",
  calendarRules:
    "Each day shows your first win. A green day counts toward a streak: you won its board without help, and began no later than {hours, plural, one {# hour} other {# hours}} after that day ended. A game played offline has {days, plural, one {# more day} other {# more days}} to reach us. Open any day to play it or see how everyone did.",
  /** A day of the calendar, for screen readers. */
  dayWon:
    "{date}, {moves, plural, one {# move} other {# moves}}{assisted, select, true {, assisted} other {}}{streak, select, true {, in a streak} other {}}",
} as const;
