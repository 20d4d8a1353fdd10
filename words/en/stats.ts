/** The Stats page: its figures, the history, and downloading, restoring and deleting the record. */
export const stats = {
  title: "Stats",
  heading: "Your stats",
  linked: "Your devices now share one record.",
  deleted: "Everything is deleted.",
  calendar: "Daily calendar",
  noGames: "No games yet",
  noGamesAbout: "Each game that you finish appears here, ready to review move by move.",
  playLadder: "Play the ladder",
  /** How many more moves than the target each win took. */
  trend: "Moves over target",
  puzzles: "Puzzles",
  byBoard: "By board",
  byBoardNote: "The average and the best are of your wins without help.",
  byBoardCut: "You have played more settings than fit here. The download has them all.",
  history: "History",
  data: "Your data",
  dataAbout: "Keep all your games as a JSON file. Restoring one adds what your record lacks.",
  restoreNeedsScript: "Restoring needs JavaScript.",
  mergeHeading: "Merging your two records",
  mergeNext: "Merge the next games",
  merging: "Merging",
  mergeLeft: "{games, plural, one {# game} other {# games}} to go. You can leave and come back.",
  mergeFailed: "Nothing is lost. Reload this page to go on.",
  /** Short headings of numbers. The average and the best are of a game's score. */
  figures: {
    games: "Games",
    wins: "Wins",
    draws: "Draws",
    losses: "Losses",
    average: "Average",
    best: "Best",
    stars: "Ladder stars",
    streak: "Daily streak",
  },
  /** Under the number of games. */
  finished: "finished",
  /** Under the number of games, such as "12 of Azool". */
  gamesOf: "{games, number} of {game}",
  /** Under the number of wins. */
  noWins: "none yet",
  winShare: "{share, number, ::percent} of games",
  /** Under the number of stars. */
  starsOf: "of {most, number}",
  /** Under the streak. */
  longest: "longest {days, plural, one {# day} other {# days}}",
  /** For a screen reader: a chart's name, and a list of its numbers. */
  chart: "{name}, oldest first: {values}",
  bar: "{date}: {value}",
  rating: "Rating",
  ratingNow:
    "{rating, number, ::group-off} ± {margin, number}, after {games, plural, one {# game} other {# games}}.",
  ratingAbout: "A bar for each recent game against one bot, without help. Only you see it.",
  loss: "Points lost per move",
  lossPoints: "{points, plural, one {{points, number, ::.#} point} other {{points, number, ::.#} points}}",
  lossAverage: "On average, {average, number, ::.#}.",
  lossAbout: "A bar for each recent game without help that you reviewed. Lower is better.",
  noRating: "Play one bot, without help, to get a rating of your own.",
  yourRating: "Your rating is {rating, number, ::group-off}",
  /** A button that starts a game against that bot. */
  nextBot: "Next: {bot}",
  historyNote:
    "A flood game opens in the review, which counts as help: a retry on that board then earns no stars.",
  /** How a game ended, in a narrow column, as are the next four. */
  won: "Won",
  wonWithHelp: "Won with help",
  draw: "Draw",
  lost: "Lost",
  resigned: "Resigned",
  historyPages: "History pages",
  newer: "Newer",
  older: "Older",
  waiting: "{games, plural, one {# game} other {# games}} waiting to be sent",
  waitingBoard: "{board}, {moves, plural, one {# move} other {# moves}}",
  waitingMore: "and {games, number} more",
  waitingAbout: "They are safe on this device, and will count once the server can be reached.",
  downloadFailed: "The download failed, and no file was saved. Try again once you are online.",
  downloadIncomplete:
    "The file lacks the games that are waiting to be sent. Download it again once they are gone.",
  /** A button. */
  download: "Download",
  downloading: "Downloading…",
  restore: "Restore a file",
  restoring: "Restoring",
  restoreProgress: "Restoring: {done, number} of {total, plural, one {# game} other {# games}}",
  restored: "Restored {games, plural, one {# game} other {# games}}.",
  /** That many of the file's games. */
  known: "Your record already had {games, number}.",
  refused: "{games, plural, one {# game} other {# games}} could not be restored.",
  refusal: "Game {number, number}: {reason}",
  fileTooLarge: "The file is larger than {megabytes, number} MB.",
  chooseAgain: "Choose the file again to go on: no game is counted twice.",
  unreachable: "The server cannot be reached.",
  delete: "Delete everything",
  deleteAbout:
    "This deletes every game, star and streak, signs out all your devices, and forgets the unfinished games on this one. It cannot be undone, except from a download.",
  deleteConfirm: "Yes, delete everything",
  deleting: "Deleting…",
  deleteUnsure:
    "The server did not answer, so we cannot tell whether your record is deleted. To be sure, and to clear this device too, try again.",
  /** Why a finished game or a move was never sent. */
  discarded: "It was deleted with the rest of this device's data.",
} as const;
