/** What the review says. A `lead` is a margin as one seat sees it: its cells less its rival's. */
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { isOver, MAX_EMPTY_MOVES, type Position } from "../../../engine/duel/game.ts";
import type { ReviewedGame } from "../../../engine/duel/review-link.ts";
import type { ReviewStep } from "../../../engine/duel/review.ts";
import { count, isolated } from "../../../engine/words.ts";

export const FAILED = "The solver could not be loaded. Check the connection, then reload.";

export function leadOf(seat: number, margin: number): number {
  return seat === 0 ? margin : 0 - margin;
}

/** Who made the move at `index`, and what it was. */
export function playedText({ moves, names, you, byBot }: ReviewedGame, index: number): string {
  const color = COLOR_NAMES[Number(moves[index])], name = isolated(names[index % 2]);
  if (byBot?.includes(index)) return `Move ${index + 1}: a stand-in picked ${color}.`;
  return index % 2 === you
    ? `Move ${index + 1}: you picked ${color}.`
    : `Move ${index + 1}: ${name} picked ${color}.`;
}

/** What a mistake did to its player's lead with perfect play. */
export function costText(before: number, after: number): string {
  if (before > 0 && after < 0) return `That turned a win by ${before} into a loss by ${-after}.`;
  if (before > 0 && after === 0) return `That turned a win by ${before} into a draw.`;
  if (before === 0) return `That turned a draw into a loss by ${-after}.`;
  return before > 0
    ? `That cut a win by ${before} to a win by ${after}.`
    : `That made a loss by ${-before} a loss by ${-after}.`;
}

/** How perfect play ends after `color`, for the player who picks it. */
export function outlookText(color: number, lead: number): string {
  const name = COLOR_NAMES[color];
  if (lead === 0) return `${name} leads to a draw.`;
  return lead > 0 ? `${name} wins by ${lead}.` : `${name} loses by ${-lead}.`;
}

export function dashedText(better: number, played: number): string {
  return `In the end ${COLOR_NAMES[better]} wins the dashed cells, and ${COLOR_NAMES[played]} does not.`;
}

/** How a line of perfect play ends. It leaves the game at the step `from`, and `home`'s score comes first. */
export function lineText(end: Position, from: number, home: number): string {
  const color = COLOR_NAMES[Number(end.moves[from])], score = `${end.scores[home]}–${end.scores[1 - home]}`;
  return end.emptyMoves === MAX_EMPTY_MOVES
    ? `With ${color} at move ${
      from + 1
    } and perfect play after it, the game ends ${score}, when four moves in a row take nothing.`
    : `With ${color} at move ${from + 1} and perfect play after it, the game ends ${score}.`;
}

export function headline(game: ReviewedGame, steps: readonly ReviewStep[], deciding: number | null): string {
  if (!game.moves) return "No move has been played.";
  if (deciding === null) {
    return steps.some(({ lost }) => lost) ? "No move changed who wins." : "Neither player made a mistake.";
  }
  const number = deciding + 1, toDraw = steps[deciding + 1].margin === 0;
  const name = isolated(game.names[deciding % 2]);
  if (game.byBot?.includes(deciding)) return `A stand-in decided the game at move ${number}.`;
  if (deciding % 2 === game.you) {
    return toDraw ? `You let the win slip at move ${number}.` : `You gave the game away at move ${number}.`;
  }
  return toDraw
    ? `${name} let the win slip at move ${number}.`
    : `${name} gave the game away at move ${number}.`;
}

/** `margin` is the board's own, with perfect play from the start. */
export function unfairText(margin: number): string {
  return margin > 0
    ? `This board is unfair: with perfect play, whoever starts wins by ${count(margin, "cell")}.`
    : `This board is unfair: with perfect play, whoever starts loses by ${count(-margin, "cell")}.`;
}

export function endText(end: Position): string {
  if (!end.moves) return "This is the board as it was dealt.";
  return isOver(end) ? "The end." : "The game stopped here.";
}
