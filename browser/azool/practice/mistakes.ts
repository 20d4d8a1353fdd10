import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { makePosition, MAX_POSITION_LENGTH } from "../../../engine/azool/practice/link.ts";
import { CLEAR_LEAD, MISTAKES_PER_GAME } from "../../../engine/azool/practice/progress.ts";
import type { Transcript } from "../../../engine/azool/transcript.ts";
import { outbox } from "../../record/outbox.ts";

/** Sends the costliest of the player's own moves to their practice. `step` is how many moves came before. */
export function keepMistakes(transcript: Transcript, costs: readonly { step: number; loss: number }[]): void {
  const positions = costs.filter(({ loss }) => loss >= CLEAR_LEAD).sort((a, b) => b.loss - a.loss)
    .map(({ step }) => makePosition(transcriptUpTo(transcript, step)))
    .filter(({ length }) => length <= MAX_POSITION_LENGTH).slice(0, MISTAKES_PER_GAME);
  if (positions.length === 0) return;
  outbox().send(`mistakes:${positions[0]}`, "/api/azool/practice/mistakes", { positions }, () => {});
}
