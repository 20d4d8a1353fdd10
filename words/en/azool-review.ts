import { COLOR, GOAL, MOVE, POINTS, RIVAL, TILES } from "./azool-phrases.ts";

/** The review of a game of Azool. `lead` is a signed number of points, such as +3.5. */
export const azoolReview = {
  title: "Azool review",
  description: "A game of Azool, with what each move cost.",
  needsScript: "The review needs JavaScript.",
  exit: "Go to Azool",

  opening: "Looking for the costliest move…",
  question: `Taking ${MOVE} cost ${POINTS}. Can you find a better move?`,
  makeMove: "Make your move on the board.",
  showAnswer: "Show answer",
  trying: "Working out that move…",
  tryFailed: "The move could not be valued. Check the connection, and try it again.",
  triedBest: `Yes! That is the best move found: ${MOVE}.`,
  triedClose: `Yes! That is within a point of the best: ${MOVE}.`,
  tryAnother: `Taking ${MOVE} costs ${POINTS}. Try another.`,
  triedWorse: `That move costs ${POINTS}. Better: ${MOVE}.`,
  best: `Best: ${MOVE}.`,
  playedBest: `The move played is the best found: ${MOVE}.`,
  playedClose: `The move played is within a point of the best: ${MOVE}.`,
  playedWorse: `The move played costs ${POINTS}. Better: ${MOVE}.`,
  /** A reason follows this and the next. */
  why: "Why is that better?",
  againstNext: "Against the next best:",
  nextSlip: "Next costly move",

  thisMove: "This move",
  moveOf: "Move {move, number} of {moves, number}",
  afterAll: "After all {moves, number} moves",
  unstudied: "This move has yet to be studied.",
  noMove: "No move is left.",
  /** A tiny badge: the moves on show were never played. */
  whatIf: "What if",
  /** Where a better move's points come from. Five across a phone: about 7 letters each. */
  parts: {
    wall: "Wall",
    floor: "Floor",
    bonus: "Bonuses",
    rival: "Rival",
    later: "Later",
  },
  /** A line here is a series of moves. These and the next share a row of a phone. */
  lines: {
    better: "Better line",
    worse: "Worse line",
  },
  back: "Back to game",
  move: `${MOVE}`,
  /** A tiny badge on the move that was made. */
  played: "Played",
  /** Tiny, under a value. */
  exact: "exact",
  aboutExact: "Exact: the search saw the end of the game. This is the final margin with best play.",
  aboutValues: "A value is the mover’s expected lead at the end, judged without seeing the next deal.",
  playFrom: "Play from here",
  whichSeat: "Seat to take",
  /** A choice on half of a phone's width, as are the next two. */
  ownSeat: "In your seat",
  asPlayer: "As {name}",
  against: "Against {name}",
  whichBot: "Bot to play against",

  wholeGame: "The whole game",
  /** A noun. */
  heading: "Review",
  statuses: {
    working: "Studying the game.",
    stopped: "The review is stopped.",
    failed: "The review could not be loaded. Check the connection.",
    done: "The review is done.",
  },
  /** The button in each of those states. */
  actions: {
    working: "Stop",
    stopped: "Go on",
    failed: "Retry",
  },
  leadOf: "{you, select, true {Your lead} other {{name}’s lead}}",
  chart: "Chart of who is ahead, and what each move cost.",
  /** `leads` is a list of the next message. */
  chartAt: "Chart of who is ahead, and what each move cost. At this move: {leads}.",
  lead: "{lead} for {you, select, true {you} other {{name}}}",
  costliest: "Costliest moves",
  /** `points` is such as "1.5" or "≈ 1.5", or "…" while it is unknown. */
  meanLoss: "{points} lost per move",
  /** A button on a third of a phone's width. */
  moveNumber: "Move {move, number}",
  noSlip: "No move lost a point.",
  noSlipYet: "No move lost a point so far.",
  link: "Link to this move",
  linkCopied: "Link copied. It opens the game at this move.",
  /** A verb: download the game. */
  save: "Save",
} as const;

/** Why one move of Azool is better than another. "It" is the better move, and `worth` is a number of points. */
export const azoolReasons = {
  unbeaten: "No other move does better.",
  margin: "It beats the next best by {points, number} overall.",
  floor: `It loses ${POINTS} less on the floor.`,
  own: {
    floor: `It loses ${POINTS} less on the floor: it avoids taking ${TILES} for −{worth, number}.`,
    bonus: `It earns ${POINTS} more in bonuses: taking ${TILES} completes ${GOAL}.`,
    wall:
      `It scores ${POINTS} more on the wall: taking ${TILES} fills line {line, number}, for {worth, number}.`,
  },
  harm: `It takes ${POINTS} from ${RIVAL} this round.`,
  rival: {
    floor: `It takes ${POINTS} from ${RIVAL}: it leaves ${TILES} to take, for −{worth, number} on the floor.`,
    bonus:
      `It takes ${POINTS} from ${RIVAL}: it stops ${TILES} from completing ${GOAL}, for {worth, number}.`,
    wall:
      `It takes ${POINTS} from ${RIVAL}: it stops ${TILES} from filling line {line, number}, for {worth, number}.`,
  },
  /** In `unseen`, a "line" is a series of moves. */
  later: {
    ends: `It ends the game with this round, which is worth about ${POINTS}.`,
    "goes-on": `It keeps the game going, which is worth about ${POINTS}.`,
    marker: `It gains about ${POINTS} later on: it leads to starting the next round.`,
    unseen: `It gains about ${POINTS} over the many ways to go on, which no one line shows.`,
  },
  laterOwn: {
    tile:
      `It gains about ${POINTS} later on: it gets ${COLOR} onto row {line, number} of the wall, to build on.`,
    started:
      `It gains about ${POINTS} later on: it carries ${TILES} on line {line, number} into the next round.`,
    stuck:
      `It gains about ${POINTS} later on: line {line, number} starts the next round free, and not stuck with ${TILES}.`,
  },
  laterRival: {
    tile:
      `It gains about ${POINTS} later on: it keeps ${RIVAL} from getting ${COLOR} onto row {line, number} of the wall.`,
    started:
      `It gains about ${POINTS} later on: it keeps ${RIVAL} from carrying ${TILES} on line {line, number} into the next round.`,
    stuck:
      `It gains about ${POINTS} later on: it leaves ${RIVAL} stuck with ${TILES} on line {line, number}.`,
  },
} as const;
