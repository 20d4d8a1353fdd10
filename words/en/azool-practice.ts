import { MOVE, POINTS } from "./azool-phrases.ts";

/** Practice: finding the best move in a position of Azool. A grade is a difficulty. */
export const azoolPractice = {
  title: "Azool practice",
  description: "Can you find the best move in this game of Azool?",
  needsScript: "Trying a move needs JavaScript.",
  /** The other player's name. */
  rival: "Rival",
  headlines: {
    wrong: "Try again",
    solved: "Solved!",
    told: "The answer",
  },
  question: "Can you find the best move?",
  gradedQuestion: "Grade {grade, number}: one move is clearly best. Can you find it?",
  ownQuestion: "This is from a game of yours, where you went wrong. Find the best move.",
  thinking: "Thinking…",
  failed: "That could not be judged. Check your connection, and try again.",
  wrong: `The best move is ${POINTS} better.`,
  close: `That is within a point of the best: ${MOVE}.`,
  answer: `Take ${MOVE}.`,
  /** A button: the next position. */
  next: "Next",

  standing: "Your practice",
  grade: "Your grade: {grade, number} of {grades, number}",
  steps: "Your grade is {grade, number}, at step {step, number} of {steps, number}",
  /** `left` counts positions. */
  goal:
    "Solve {left, number} more of grade {grade, number} at the first try to move up. A miss is a step back.",
  topGrade: "This is the top grade. A miss at it takes you a step back.",
  mistakes: "You have {mistakes, plural, one {# mistake} other {# mistakes}} from your own games to solve.",
  noMistakes: "Review a game of yours, and your mistakes come back here.",
  noStanding: "We can't read your grade just now.",
  link: "Link to this position",
  linkCopied: "Link copied.",
} as const;
