import { COLOR, HELD_COLOR, MOVE, SOURCE, TARGET, TILES } from "./azool-phrases.ts";

/** Azool's board, in every kind of game. `change` is a signed number of points, such as +3 or −2. */
export const azool = {
  /** The headline over the board, as are the next six. */
  turn: "{you, select, true {Your turn} other {{name}’s turn}}",
  roundOver: "The round is over",
  dealing: "Dealing",
  scoring: "Scoring",
  scoringSeat: "{you, select, true {Scoring: You} other {Scoring: {name}}}",
  wins: "{you, select, true {You win!} other {{name} wins}}",
  sharedWin: "{you, select, true {You share the win with {names}} other {{names} share the win}}",
  /** In small print beside the headline, as is the next. */
  round: "Round {round, number}",
  lastRound: "Last round",
  isLastRound: "This is the last round.",
  gameOver: "Game over after {rounds, plural, one {# round} other {# rounds}}.",
  aboutScoring: "Full lines move a tile to the wall.",
  pickFirst: "Pick a color from a factory.",
  took: `{you, select, true {You took ${MOVE}.} other {{name} took ${MOVE}.}}`,

  /** The label of the tiles that a tap picks up. */
  pick: `${TILES} from ${SOURCE}`,
  choosePlace: `Choose a place for ${TILES}.`,
  nothingPicked: "First pick tiles from a factory or the center.",
  /** Why tiles cannot go on the pattern line with room for `size`, which is also its number. */
  refusals: {
    full: "The line of {size, number} is full.",
    otherColor: `The line of {size, number} holds ${HELD_COLOR}, so it can't take ${COLOR}.`,
    onWall: `The wall already has ${COLOR} beside the line of {size, number}.`,
  },
  /** What a move would do, as are the next two. */
  fills: "Fills the line.",
  adds: "Adds {count, plural, one {# tile} other {# tiles}}.",
  drops:
    "Drops {what, select, marker {the marker} both {{count, plural, one {# tile} other {# tiles}} and the marker} other {{count, plural, one {# tile} other {# tiles}}}} on the floor: {free, select, true {no cost} other {{change}}}.",
  /** "It" is the move. */
  tapAgain: "Tap again to play it.",
  hint: `Hint: ${MOVE}.`,
  /** In the guided round, as is the next. */
  pickMarked: `For now, pick the marked tiles: ${TILES} from ${SOURCE}.`,
  useMarked: `That is allowed, but for now use ${TARGET}.`,

  /** What is being scored, as are the next seven. A run is a row or column of touching tiles. */
  loneTile: "A lone tile: {change}",
  runAcross: "{across, number} across: {change}",
  runDown: "{down, number} down: {change}",
  runs: "{across, number} across and {down, number} down: {change}",
  floorSpace: "Floor space {space, number}: {change}",
  rowBonus: "A complete row: {change}",
  columnBonus: "A complete column: {change}",
  colorBonus: `All five ${COLOR}: {change}`,
  skip: "Skip scoring",

  log: "Move log",
  logOrder: "Moves, newest first",
  logDeal: "Round {round, number}: {you, select, true {You to start} other {{name} to start}}.",
  /** `dropped` tiles did not fit the line, and fell to the floor. */
  logMove:
    `{you, select, true {You} other {{name}}} took ${TILES}{marker, select, true { and the marker} other {}} from ${SOURCE} to ${TARGET}{spills, select, true {, dropping {dropped, number}} other {}}{free, select, true {} other { ({change})}}.`,
  /** `scores` is a list of the next message. */
  logRound: "After round {round, number}: {scores}.",
  logScore: "{score, number} ({change}) for {you, select, true {you} other {{name}}}",
  /** `scores` is a list of the next message. */
  logEnd: "With bonuses: {scores}.",
  logTotal: "{score, number} for {you, select, true {you} other {{name}}}",

  /** For screen readers, as is the rest of this block. */
  seat: "Seat {seat, number}: {name}",
  hasMarker: "Starts the next round",
  /** It is read after the score. */
  pointsUnit: "{points, plural, one {point} other {points}}",
  enlarge: "Enlarge board: {name}",
  emptyLine: "Line {line, number}: empty.",
  line: `Line {line, number}: {count, number} of {line, number} ${COLOR}.`,
  emptyFloor: "Floor: empty.",
  floor: "Floor: {count, number} of 7 spaces, {change}.",
  emptyWall: "Wall: empty.",
  wall: "Wall.",
  /** `tiles` is a list of the next message. */
  wallRow: "Row {row, number}: {tiles}.",
  wallTile: `${COLOR} in column {column, number}`,
  supply: "Factories and center",
  markerInCenter: "The marker is in the center",

  /** What a score would gain or lose. */
  pendingTitle: "If the round ended now",
  /** Only a large board shows the tagged part. */
  pending: "{change} <note>if the round ended now</note>",
  /** Tiny, beside the floor's seven spaces: about 6 letters. */
  floorLabel: "Floor",
  /** Tiny, before a count of tiles, as is the next. The lid is the box's, and holds discarded tiles. */
  bag: "Bag",
  lid: "Lid",
  stock: "Tiles to come",
  aboutStock: "Factories are filled from the bag. When it runs out, the lid is poured into it.",

  result: "Final scores",
  player: "Player",
  /** Five headings across a phone, with one word to a line: about 7 letters a word. */
  columns: {
    before: "Before bonuses",
    row: "Row bonus",
    column: "Column bonus",
    color: "Color bonus",
    total: "Total points",
  },
  tie: "The tie goes to the most complete rows.",
} as const;
