/** Why a board or a game is refused, by the `reason` in an error's facts. `text` is what was given, in quotes. */
export const gameErrors = {
  /** The link to any game. */
  links: {
    badSeed: "A seed is 1 to 64 letters (a-z), digits or hyphens, not {text}.",
    longNameInLink: "A name has at most {most, number} characters, not {given, number}.",
    badMove: "Move {move, number} is {text}, but the colors are 0 to {last, number}.",
  },
  /** A flood board that cannot be, in a link, a form or a file. */
  boards: {
    /** The codes for the corners and the center stay as they are. */
    badStart: "The start is tl, tr, bl, br, c or a cell from 0 to {last, number}, not {text}.",
    /** `size` is such as "14x99". */
    badSize: "Sides run from {least, number} to {most, number} cells, not {size}.",
    badColors: "A board has {least, number} to {most, number} colors, not {colors, number}.",
    startOutside: "The start, cell {start, number}, is outside a {size} board.",
    badCell: "Row {row, number} has {text}, but the colors are 0 to {last, number}.",
    cellCount: "A {size} board has {cells, plural, one {# cell} other {# cells}}, not {given, number}.",
    oneColor: "The board is all one color, so there is nothing to play.",
    badPar: "Par runs from 1 to {most, number} moves, not {par, number}.",
  },
  /** The link to a flood board. */
  flood: {
    badLevel: "Levels run from {first, number} to {last, number}, not {text}.",
    badGrade: "Grades run from {first, number} to {last, number}, not {text}.",
    badShape:
      "A board is given as size, colors and start (tl, tr, bl, br or c), like 22x22-6-bl, not {text}.",
    badDate: "A day is a real date written like 2026-12-25, not {text}.",
    badPath: "{text} is not a board's path, such as /level/7/otter.",
    /** `date` is as in the link, such as 2026-12-25. */
    futureDay: "The board for {date} is not out yet: that day has not begun anywhere.",
    notWhole:
      "{name, select, width {The width must be a whole number, not {text}.} height {The height must be a whole number, not {text}.} other {The colors must be a whole number, not {text}.}}",
    badCorner: "The start is tl, tr, bl, br or c, not {text}.",
    badChallenge: "A count to beat is 1 to {most, number} moves, not {text}.",
    tooManyMoves: "A game has at most {most, number} moves, not {given, number}.",
    movesAfterEnd:
      "{outcome, select, won {The game was won at move {move, number}, but there are {given, number} moves.} other {The game was lost at move {move, number}, but there are {given, number} moves.}}",
  },
  /** The link to a game of Duel. */
  duel: {
    duelEnded: "The game ended at move {move, number}.",
    heldColor: "Move {move, number} is color {color, number}, which seat {seat, number} has.",
    duelSide: "A seat is 0 or 1, not {text}.",
    duelPlayers: "Duel is for 2 players, not {players, number}.",
    /** "human", "bot1" and "bot5" are written so in the link, and stay English. */
    duelSeat: "A seat is human or bot1 to bot5, not {text}.",
  },
  /** Opening a game of Azool. */
  azool: {
    /** The words for the seats are written so in the link, and stay English. */
    azoolSeat: "A seat is human, easy, medium or hard, or bot1 to bot10, not {text}.",
    playersNotANumber: "The number of players is 2 to {most, number}, not {text}.",
    azoolPlayers: "Azool is for {least, number} to {most, number} players, not {players, number}.",
    noStorage: "The game cannot be opened: this browser’s storage is full or blocked.",
  },
  /** A move of Azool that the rules refuse. */
  azoolMoves: {
    wrongPhase:
      "{phase, select, deal {The next round has not been dealt.} draft {The round is not over: there are still tiles to take.} score {The round is over: no tile is left to take.} other {The game is over.}}",
    tooManyRounds: "A game has at most {most, number} rounds.",
    noFactory: "There is no factory {from, number}: they run from 0 to {last, number}.",
    noRow: "There is no row {to, number}: they run from 0 to 4.",
    notInCenter: "The center has no tiles of that color.",
    notInFactory: "Factory {from, number} has no tiles of that color.",
    /** The pattern line with room for `size` tiles. */
    lineRefuses: "The line of {size, number} can't take that color.",
  },
  /** A game of Azool in a link or a file. As there, seats, factories and rows count from 0. */
  transcripts: {
    /** `cause` is another of these sentences, here and in the next message. */
    inRound: "Round {round, number}: {cause}",
    inMove: "Round {round, number}, move {move, number}: {cause}",
    missingField: "The field {field} is missing.",
    badField: "The field {field} cannot be {text}.",
    misplaced: "The transcript has {text} where it does not belong.",
    /** "absences" is a field in the file, and stays English. */
    absentTwice: `"absences" names a seat twice.`,
    transcriptVersion: "This transcript is of version {version, number}; only {known, number} can be read.",
    damagedLink: "The game in this link is damaged or cut short.",
    noGameInLink: "This link holds no game.",
    badFirst: "The first seat is 0 to {last, number}, not {first, number}.",
    /** "It" is the next round. */
    earlyDeal: "It is dealt while round {round, number} still has tiles to take.",
    wrongFirst: "Seat {seat, number} starts this round, not seat {given, number}.",
    noTileLeft: "No tile is left to take in this round.",
    wrongSeat: "It is seat {seat, number}'s turn, not seat {given, number}'s.",
    /** `players` is 2, 3 or 4. */
    factoryCount: "A game for {players, number} has {factories, number} factories, not {given, number}.",
    dealSize:
      "Factory {factory, number} must be dealt {size, plural, one {# tile} other {# tiles}}, not {given, number}.",
    bagSkipped: "Factory {factory, number} must get the bag's last tiles before the lid is poured in.",
    bagShort: "Factory {factory, number} is dealt more tiles of one color than the bag has.",
  },
  /** A file of Azool transcripts. */
  transcriptFiles: {
    largeFile: "The file is larger than {megabytes, number} MB. One game takes about 5 KB.",
    badJson: "The transcript is not valid JSON.",
    tooManyErrors: "Stopped after {most, number} errors in a row.",
    noBrace: "A transcript starts with an opening brace, not with {text}.",
    longTranscript: "The transcript that starts on line {line, number} has more than 4 million characters.",
    cutTranscript: "The transcript is cut short: it has no closing brace.",
    noTranscript: "The file holds no transcript.",
  },
  /** The link to a practice position of Azool. */
  practice: {
    longPosition: "This position is too long: the limit is {most, number} characters.",
    noPosition: "This link holds no position.",
    cutPosition: "The position in this link is cut short. Copy the whole link.",
  },
  /** Text that is pasted or uploaded as a flood board. */
  formats: {
    /** A row is the board's, and a line is the text's. The line is named only where their numbers differ. */
    rowBadCell:
      "Row {row, number}{line, select, none {} other { (line {line})}} has {text}, which is not {notation, select, digits {a digit from 0 to 9. A grid of digits has at most {most, number} colors} letters {a single letter like the other cells} names {the name of a color, such as red, green or blue} other {a colored square like the other cells}}.",
    rowGap:
      "Row {row, number}{line, select, none {} other { (line {line})}} has an empty cell in column {column, number}.",
    rowTooWide:
      "Row {row, number}{line, select, none {} other { (line {line})}} has {cells, plural, one {# cell} other {# cells}}, but a board is {least, number} to {most, number} cells wide.",
    rowUneven:
      "Row {row, number}{line, select, none {} other { (line {line})}} has {cells, plural, one {# cell} other {# cells}}, but row {otherRow, number} has {usual, number}.",
    rowTooMany:
      "Row {row, number}{line, select, none {} other { (line {line})}} is one too many: a board has at most {most, number} rows.",
    rowExtraColor:
      "Row {row, number}{line, select, none {} other { (line {line})}} has {text}, one color too many: a board has at most {most, number} colors.",
    twoStarts: "Line {line, number} has a second cell in brackets. Mark only the start.",
    tooManyCells: "There are {cells, plural, one {# cell} other {# cells}}, but the limit is {size}.",
    /** `small` and `large` are sizes, such as "4x4", which need `fewer` and `more` cells. */
    notSquare:
      "One line of {cells, plural, one {# cell} other {# cells}} is not a square board: {small} takes {fewer, number}, and {large} takes {more, number}. For a rectangle, put each row on its own line.",
    /** That program's menus are in English, so the quoted words stay. */
    tathamSeed:
      `This is a random seed, which only Tatham's own program can turn into a board. Open it there, choose "Game > Specific" (on the web, "Link to this puzzle by game ID") and copy that ID.`,
    badLimit: "The move limit after the comma is a whole number, not {text}.",
    otherGame: "This saved game of Tatham's holds no Flood board.",
    /** The pattern in parentheses stays as it is. */
    badIdField:
      "{field, select, width {The width} height {The height} start {The start} other {The count of colors}} of a ColorFill ID (;ColorFill;W;H;colors;start;cells;step;steps;) is a whole number, not {text}.",
    badIdStart: "A ColorFill start is -1 to -5 or a cell's index, not {place, number}.",
    badIdCell: "Row {row, number} has {text}, but this ID's colors are 1 to {last}.",
    roundedCells:
      "A spreadsheet has rounded the cells to {text}. Format their column as text and enter them again.",
    noCells: "There is no board here: the text has no cells.",
    /** `cause` is another of these sentences. */
    gaveUp:
      "Gave up after {lines, plural, one {# line} other {# lines}} without a board, from line {line, number} on. {cause}",
    lostEmoji: `The cells are all "?". If they were emoji, save the file as UTF-8.`,
    badEncoding: "{text} has an unreadable character. Save the file as UTF-8.",
    notABoard: "{text} is not a board: expected a game ID, a board's link, or rows of cells.",
    wrongSize: "{text} looks like a size, but the lines below do not fit it.",
    longText: "A board's text has at most {most, number} characters.",
    futureBoard: "That day's board is not out yet.",
  },
} as const;
