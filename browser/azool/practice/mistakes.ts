import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { makePosition, MAX_POSITION_LENGTH } from "../../../engine/azool/practice/link.ts";
import { CLEAR_LEAD, MISTAKES_PER_GAME } from "../../../engine/azool/practice/progress.ts";
import { outbox } from "../../record/outbox.ts";
import type { OwnReview } from "../reviewed.ts";

/** Sends the player's costliest moves to their practice. */
export function keepMistakes({ transcript, moves }: OwnReview): void {
  const positions = moves.filter(({ analysis }) => analysis.loss >= CLEAR_LEAD)
    .sort((a, b) => b.analysis.loss - a.analysis.loss)
    .map(({ step }) => makePosition(transcriptUpTo(transcript, step)))
    .filter(({ length }) => length <= MAX_POSITION_LENGTH).slice(0, MISTAKES_PER_GAME);
  if (positions.length === 0) return;
  outbox().send(`mistakes:${positions[0]}`, "/api/azool/practice/mistakes", { positions }, () => {});
}
