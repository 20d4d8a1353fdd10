/** The page that imports a flood board. A line is the text's, a row is the board's, and `text` is in quotes. */
export const importing = {
  title: "Import a board",
  refusedTitle: "Board not imported",
  description: "Play a flood puzzle from another game, a spreadsheet or a chat.",
  intro: "Bring a puzzle from another game, a spreadsheet or a chat, and play it with hints and a review.",
  paste: "Paste a board",
  chooseFile: "Or choose a text or CSV file",
  play: "Play this board",
  /** A button. */
  showPreview: "Preview",
  /** The name of the part of the page that shows the board. */
  preview: "Preview",
  empty: "The box is empty. Paste a board into it, or choose a file.",
  /** `cause` is the sentence of an error. */
  inFile: "{file}: {cause}",

  several: "The text holds more than one board. Choose one.",
  choose: "Choose a board",
  fromLine: "Line {line, number}",
  allRows: "All rows",
  questions: {
    title: "Is line {line, number}, {text}, a row of the board or just words?",
    headings: "Is line {line, number}, {text}, a row of the board or the columns' headings?",
    numbers: "From line {line, number} on, is the first column cells or row numbers?",
    size: "Is line {line, number}, {text}, a row of the board or its size?",
    "side-by-side": "From line {line, number} on, is this one board or several side by side?",
  },
  /** The two answers to each question. Each stands under a small picture, so keep it short. */
  answers: {
    title: { asCells: "A row", otherwise: "Just words" },
    headings: { asCells: "A row", otherwise: "Headings" },
    numbers: { asCells: "Cells", otherwise: "Row numbers" },
    size: { asCells: "A row", otherwise: "The size" },
    "side-by-side": { asCells: "One board", otherwise: "One of several" },
  },

  /** `size` is written 12×8. */
  board: "{size}, {colors, plural, one {# color} other {# colors}}",
  boardWithPar: "{size}, {colors, plural, one {# color} other {# colors}}, par {par, number}",
  /** `place` is a corner, the center or `cell`. */
  picture: "The board. Start: {place}",
  cell: "Row {row, number}, column {column, number}",
  /** A noun: the cell that the game starts from. */
  start: "Start",
  aboutStart: "The ring marks the start. For any other cell, tap it, or put it in [brackets] in the text.",

  notes: "Notes",
  leftOutLine: "Left out line {line, number}: {text}.",
  leftOutLabel: "Left out {text} beside the cells of line {line, number}.",
  leftOutNumbers: "Left out the first column, which numbers the rows.",
  tookSize:
    "Took line {line, number} for the size: {height, plural, one {# row} other {# rows}} of {width, number}.",
  joined: "Joined line {line, number} to the rows above it.",
  hiddenNotes: "Notes that are not shown: {notes, number}.",
  firstBoards: "Only the first {most, number} boards are shown.",

  /** These three stand above the board that was imported. `lines` is a list of numbers. */
  lineLeftOut: "Line {line} of your text was left out.",
  linesLeftOut: "Lines {lines} of your text were left out.",
  manyLeftOut: "More than {most, number} lines of your text were left out.",

  formats: "What you can import",
  limits:
    "Boards of {minSide, number} to {maxSide, number} cells a side, in {minColors, number} to {maxColors, number} colors. The flood starts top left unless an ID says otherwise or a cell is in brackets.",
  /** A short button, which plays an example. */
  try: "Try",
  tryExample: "Try {example}",
  /** Only English names of colors can be read, and a translation should say so. "Game > Specific" stays English. */
  examples: {
    digits: {
      name: "Digits or letters",
      note: "A row on each line, with or without spaces, tabs, commas or semicolons.",
    },
    squares: {
      name: "Colored squares",
      note: "Straight from a chat, where a title line above the grid does no harm.",
    },
    names: { name: "Color names", note: "Copy the cells out of a spreadsheet, or save them as CSV." },
    line: { name: "One line of cells", note: "A square board, row after row." },
    contests: {
      name: "Contests and data sets",
      note: "A line of sizes, then the rows or all the cells. From several boards, you choose one.",
    },
    link: { name: "A Color Match link", note: "Any board's link, to play it again from another start." },
    tatham: {
      name: "Simon Tatham's Flood",
      note: "The ID from Game > Specific, or a link to it. Its move limit becomes par.",
    },
    colorFill: {
      name: "ColorFill",
      note: "Its game ID. The start carries over, and the steps taken do not.",
    },
  },
} as const;
