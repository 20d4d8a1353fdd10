/** The review's question: it opens on the player's costliest move, and holds the answer back until that is found. */
import { useLayoutEffect } from "preact/hooks";
import type { ReviewRun } from "../../../browser/azool/review.ts";
import { costliest, costsOf, isSettled, SLIP } from "../../../engine/azool/review/agenda.ts";
import type { Stepping } from "./stepping.ts";
import type { Trial } from "./trial.ts";

/** Whether a better move is being asked for. It is not, once the `trial` is good or the move played proves to be. */
export function useQuestion(run: ReviewRun, { mode, step, goTo }: Stepping, trial?: Trial): boolean {
  const findings = run.findings.value, ready = isSettled(findings, run.own, 1);
  const asking = mode === "ask" &&
    [findings.analyses[step], trial?.analysis].every((analysis) => !analysis || analysis.loss >= SLIP);

  useLayoutEffect(() => {
    if (mode === "ask" && !asking) goTo(step);
    if (mode !== "opening" || !ready) return;
    const [worst] = costliest(costsOf(findings, run.own));
    goTo(worst?.step ?? 0, worst ? "ask" : "tell");
  }, [mode, ready, asking]);
  return asking;
}
