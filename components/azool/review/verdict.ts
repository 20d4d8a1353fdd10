/** What the review says of a position, and of a move tried there. */
import { SLIP } from "../../../engine/azool/review/agenda.ts";
import type { Analysis } from "../../../engine/azool/review/analysis.ts";
import type { State } from "../../../engine/azool/state.ts";
import { moveFacts } from "../words.ts";
import type { Trial } from "./trial.ts";
import { say } from "../../../words/say.ts";

export function verdictText(state: State, { choices: [best], played, loss }: Analysis): string {
  const move = moveFacts(state, best.move);
  if (!played) return say.azoolReview.best(move);
  if (loss === 0) return say.azoolReview.playedBest(move);
  return loss < SLIP
    ? say.azoolReview.playedClose(move)
    : say.azoolReview.playedWorse({ ...move, points: loss });
}

export function questionText(state: State, { played, loss }: Analysis): string {
  return say.azoolReview.question({ ...moveFacts(state, played!.move), points: loss });
}

/** While `asking`, it does not give the best move away. */
export function trialText({ state, move, analysis, failed }: Trial, asking: boolean): string {
  if (failed) return say.azoolReview.tryFailed;
  if (!analysis) return say.azoolReview.trying;
  const { loss: points, choices } = analysis, best = moveFacts(state, choices[0].move);
  if (points === 0) return say.azoolReview.triedBest(best);
  if (points < SLIP) return say.azoolReview.triedClose(best);
  if (asking) return say.azoolReview.tryAnother({ ...moveFacts(state, move), points });
  return say.azoolReview.triedWorse({ ...best, points });
}
