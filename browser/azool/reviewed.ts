/** What follows when a player's own finished game has been reviewed to the end. */
import { transcriptUpTo } from "../../engine/azool/game.ts";
import type { Move } from "../../engine/azool/moves.ts";
import { makePosition, MAX_POSITION_LENGTH } from "../../engine/azool/practice/link.ts";
import { CLEAR_LEAD, MISTAKES_PER_GAME } from "../../engine/azool/practice/progress.ts";
import type { Analysis } from "../../engine/azool/review/analysis.ts";
import type { State } from "../../engine/azool/state.ts";
import type { Transcript } from "../../engine/azool/transcript.ts";
import { outbox } from "../record/outbox.ts";
import { letterId } from "./letters.ts";

export interface OwnMove {
  /** How many moves of the game came before. */
  readonly step: number;
  readonly state: State;
  readonly played: Move;
  readonly analysis: Analysis;
}

export interface OwnReview {
  readonly transcript: Transcript;
  readonly seat: number;
  /** Those that the player made themselves, and no stand-in. */
  readonly moves: readonly OwnMove[];
}

/** Gives Stats the points that the player lost on an average move. */
function reportLoss({ transcript, seat, moves }: OwnReview): void {
  if (moves.length === 0) return;
  const lost = moves.reduce((sum, { analysis }) => sum + analysis.loss, 0);
  const report = { record: transcript, seat, lossPerMove: Math.round(100 * lost / moves.length) / 100 };
  outbox().send(letterId(transcript, "review"), "/api/azool/reviews", report, () => {});
}

/** Sends the player's costliest moves to their practice. */
function keepMistakes({ transcript, moves }: OwnReview): void {
  const positions = moves.filter(({ analysis }) => analysis.loss >= CLEAR_LEAD)
    .sort((a, b) => b.analysis.loss - a.analysis.loss)
    .map(({ step }) => makePosition(transcriptUpTo(transcript, step)))
    .filter(({ length }) => length <= MAX_POSITION_LENGTH).slice(0, MISTAKES_PER_GAME);
  if (positions.length === 0) return;
  outbox().send(`mistakes:${positions[0]}`, "/api/azool/practice/mistakes", { positions }, () => {});
}

/** Safe to repeat, since a review may be opened again. */
export function onReviewed(review: OwnReview): void {
  reportLoss(review);
  keepMistakes(review);
}
