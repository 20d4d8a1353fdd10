/** What the review says of a position, and of a move tried there. */
import { SLIP } from "../../../engine/azool/review/agenda.ts";
import type { Analysis } from "../../../engine/azool/review/analysis.ts";
import type { State } from "../../../engine/azool/state.ts";
import { count } from "../../../engine/words.ts";
import { moveText } from "../words.ts";
import type { Trial } from "./trial.ts";

export function verdictText(state: State, { choices: [best], played, loss }: Analysis): string {
  const move = moveText(state, best.move);
  if (!played) return `Best: ${move}.`;
  if (loss === 0) return `The move played is the best found: ${move}.`;
  if (loss < SLIP) return `The move played is within a point of the best: ${move}.`;
  return `The move played costs ${count(loss, "point")}. Better: ${move}.`;
}

export function questionText(state: State, { played, loss }: Analysis): string {
  return `Taking ${moveText(state, played!.move)} cost ${count(loss, "point")}. Can you find a better move?`;
}

/** While `asking`, it does not give the best move away. */
export function trialText({ state, move, analysis, failed }: Trial, asking: boolean): string {
  if (failed) return "The move could not be valued. Check the connection, and try it again.";
  if (!analysis) return "Working out that move…";
  const { loss, choices } = analysis, best = moveText(state, choices[0].move), points = count(loss, "point");
  if (loss === 0) return `Yes! That is the best move found: ${best}.`;
  if (loss < SLIP) return `Yes! That is within a point of the best: ${best}.`;
  if (asking) return `Taking ${moveText(state, move)} costs ${points}. Try another.`;
  return `That move costs ${points}. Better: ${best}.`;
}
