import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../browser/flood/session.ts";
import { share } from "../../browser/share.ts";
import { DailyStanding } from "../../components/flood/DailyStanding.tsx";
import { dailyMessage } from "./Share.tsx";
import { type SolverProps, useAnswer } from "./use-answer.ts";

/** What follows a finished daily board: the streak, everyone's counts, the optimum, and the text to paste. */
export function DailyResult(
  { session, solver, openShare }: SolverProps & { session: Session; openShare(): void },
): JSX.Element {
  const { answer } = useAnswer(solver, "solution");
  const copied = useSignal(false);
  const standing = session.receipt.value?.daily, message = dailyMessage(session);
  const best = answer && { moves: answer.moves.length, proven: answer.optimal };
  const onClick = async (): Promise<void> => {
    const handover = await share(message!);
    copied.value = handover === "copied";
    if (handover === "failed") openShare();
  };
  return (
    <>
      {standing && <DailyStanding standing={standing} moves={session.played.value.length} best={best} />}
      {message && (
        <button type="button" class="btn mt-3 w-full" aria-live="polite" onClick={onClick}>
          {copied.value ? "Result copied" : "Share your result"}
        </button>
      )}
    </>
  );
}
