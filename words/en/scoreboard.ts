/** A group's page: its board, its scoreboard, its weeks and its members' replays. */
export const scoreboard = {
  theChallenge: "The challenge",
  yourChallenge: "Your challenge",
  theirChallenge: "{name}'s challenge",
  noLead: "Nobody here has won it yet.",
  youLead:
    "You lead with {moves, plural, one {# move} other {# moves}}{helped, select, true { (made with help)} other {}}.",
  leads:
    "{name} leads with {moves, plural, one {# move} other {# moves}}{helped, select, true { (made with help)} other {}}.",
  youShareLead:
    "You share the lead with {moves, plural, one {# move} other {# moves}}{helped, select, true { (made with help)} other {}}.",
  shareLead:
    "{players, plural, one {# player shares} other {# players share}} the lead with {moves, plural, one {# move} other {# moves}}{helped, select, true { (made with help)} other {}}.",
  openBoard: "Open the board",
  /** A button. */
  play: "Play",
  heading: "Scoreboard",
  /** The heading of a narrow column, as are the next three. */
  movesColumn: "Moves",
  pointsColumn: "Week's points",
  movesToday: "Moves today",
  /** `weekday` is such as "Mon". */
  movesOn: "Moves {weekday}",
  /** Only a screen reader says the unit. */
  moves: "{moves, number} <unit>{moves, plural, one {move} other {moves}}</unit>",
  points: "{points, number} <unit>{points, plural, one {point} other {points}}</unit>",
  /** In place of a number of moves, in a narrow column. */
  missed: {
    lost: "out of moves",
    late: "won late",
    notYet: "not yet",
  },
  /** A small note on a win, as is the next. */
  withHelp: "with help",
  retried: "not first try",
  /** After the reader's own name. */
  you: "(you)",
  /** A link to the replay of a member's game. */
  watch: "Watch",
  watchLater: "Finish the board, and you can watch how the others did it.",
  firstWin: "Only your first win counts.",
  thisWeek: "This week",
  lastWeek: "Last week",
  /** From Monday. Two letters at most. */
  weekdays: {
    0: "Mo",
    1: "Tu",
    2: "We",
    3: "Th",
    4: "Fr",
    5: "Sa",
    6: "Su",
  },
  weekOver: "This week is over, so new wins don't add points.",
  /** `day` is such as "Tuesday, March 3". */
  weekRunning: "The week ends on Sunday. The winner is named on {day}.",
  weekClosing: "Late games can still come in. The winner is named on {day}.",
  pointsHeading: "How points work",
  pointsFirstWin: "Only your first win of each day counts.",
  pointsFewest: "The fewest moves get {points, plural, one {# point} other {# points}}.",
  pointsMore: "One move more gets one point less, but every win gets at least 1.",
  pointsHelp: "A win with help gets 1 point.",
  nobodyWon: "Nobody won the week",
  youWon: "You won the week!",
  /** `names` lists `count` winners. */
  won: "{count, plural, one {{names} won the week!} other {{names} won the week!}}",
  /** In place of a winner's name. */
  leaver: "Someone who has left",
  /** `week` is such as "Dec 21 – 27". */
  weekPoints: "{week} · {points, plural, one {# point} other {# points}}",
  sharedTitle: "Color Match: {group}",
  /** `place` is a medal, or such as "4.". */
  sharedLine: "{place} {name}: {points, plural, one {# point} other {# points}}",
  share: "Share",
  copied: "Copied",
  copyHere: "Or copy it from here:",
  weeksWon: "Weeks won",
  replaysTitle: "Replays in {group}",
  back: "Back to the scoreboard",
  needsScript: "Watching needs JavaScript.",
  /** Of two that are played side by side. */
  firstGame: "First game",
  secondGame: "Second game",
  replayBoard: "{name}'s board, {share, number, ::percent} captured",
  /** A noun: the board before any move. */
  replayStart: "Start",
  replayWon: "Won",
  replayLength: "{moves, plural, one {# move} other {# moves}}",
  replayStep: "Move {step, number} of {steps, number}",
  price: "Watching counts as help if you play this board again.",
  askHeading: "Watch before you try again?",
  askPrice: "Watching counts as help, so your next win on this board will earn no stars.",
  keepPlaying: "Keep playing",
  watchAnyway: "Watch anyway",
} as const;
