/** What the review says. A `lead` is a margin as one seat sees it: its cells less its rival's. */
import { isOver, MAX_EMPTY_MOVES, type Position } from "../../../engine/duel/game.ts";
import type { ReviewedGame } from "../../../engine/duel/review-link.ts";
import type { ReviewStep } from "../../../engine/duel/review.ts";
import { colorName } from "../../../words/color-name.ts";
import { sayNumber } from "../../../words/intl.ts";
import { say } from "../../../words/say.ts";
import { toldApart } from "../../site/occupants.ts";

export function leadOf(seat: number, margin: number): number {
  return seat === 0 ? margin : 0 - margin;
}

/** By seat. */
export function playersOf({ names, you }: ReviewedGame): { name: string; you: boolean }[] {
  const players = toldApart(names.map((name, seat) => ({ name, you: seat === you })));
  return players.map(({ name }, seat) => ({ name, you: seat === you }));
}

/** Who made the move at `index`, and what it was. */
export function playedText(game: ReviewedGame, index: number): string {
  const move = { ...playersOf(game)[index % 2], move: index + 1, color: colorName(game.moves[index]) };
  return game.byBot?.includes(index) ? say.duelReview.standInPicked(move) : say.duelReview.picked(move);
}

/** What a mistake did to its player's lead with perfect play. */
export function costText(before: number, after: number): string {
  const margins = { before: Math.abs(before), after: Math.abs(after) };
  if (before < 0) return say.duelReview.greaterLoss(margins);
  if (before === 0) return say.duelReview.drawToLoss(margins);
  if (after > 0) return say.duelReview.smallerWin(margins);
  return after === 0 ? say.duelReview.winToDraw(margins) : say.duelReview.winToLoss(margins);
}

/** How perfect play ends after `color`, for the player who picks it. */
export function outlookText(color: number, lead: number): string {
  const outlook = { color: colorName(color), cells: Math.abs(lead) };
  if (lead === 0) return say.duelReview.draws(outlook);
  return lead > 0 ? say.duelReview.wins(outlook) : say.duelReview.loses(outlook);
}

/** How a line of perfect play ends. It leaves the game at the step `from`, and `home`'s score comes first. */
export function lineText({ moves, scores, emptyMoves }: Position, from: number, home: number): string {
  const line = {
    color: colorName(moves[from]),
    move: from + 1,
    // Unlike `sayScore`, this runs from the left in every language, as the seats' cards above the board do.
    score: `${sayNumber(scores[home])}–${sayNumber(scores[1 - home])}`,
  };
  return emptyMoves === MAX_EMPTY_MOVES ? say.duelReview.lineStalls(line) : say.duelReview.lineEnds(line);
}

export function headline(game: ReviewedGame, steps: readonly ReviewStep[], deciding: number | null): string {
  if (!game.moves) return say.duelReview.noMoves;
  if (deciding === null) {
    return steps.some(({ lost }) => lost) ? say.duelReview.undecided : say.duelReview.noMistakes;
  }
  const move = { ...playersOf(game)[deciding % 2], move: deciding + 1 };
  if (game.byBot?.includes(deciding)) return say.duelReview.standInDecided(move);
  return steps[deciding + 1].margin === 0 ? say.duelReview.letSlip(move) : say.duelReview.gaveAway(move);
}

/** `margin` is the board's own, with perfect play from the start. */
export function unfairText(margin: number): string {
  return (margin > 0 ? say.duelReview.starterWins : say.duelReview.starterLoses)({ cells: Math.abs(margin) });
}

export function endText(end: Position): string {
  if (!end.moves) return say.duelReview.asDealt;
  return isOver(end) ? say.duelReview.ended : say.duelReview.stopped;
}
