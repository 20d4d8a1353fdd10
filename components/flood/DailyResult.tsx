import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../../browser/flood/session.ts";
import { share } from "../../browser/share.ts";
import { DailyStanding } from "./DailyStanding.tsx";
import type { DailyStanding as Standing } from "../../engine/flood/result.ts";
import { dailyMessage } from "./Share.tsx";
import { type SolverProps, useAnswer } from "./use-answer.ts";

/** What follows a finished daily board: the streak, everyone's counts, the optimum, and the text to paste. */
export function DailyResult(
  { session, solver, openShare }: SolverProps & { session: Session; openShare(): void },
): JSX.Element {
  const { answer } = useAnswer(solver, "solution");
  const copied = useSignal(false);
  const latest = useSignal<Standing | undefined>(undefined);
  const receipt = session.receipt.value, message = dailyMessage(session);
  // A saved receipt has the counts of the moment that the game ended. Offline, those will do.
  useEffect(() => {
    if (!receipt) return;
    fetch(`/api${session.link.path}`).then(async (response) => {
      if (response.ok) latest.value = await response.json();
    }).catch(() => {});
  }, []);
  const standing = latest.value ?? receipt?.daily;
  const onClick = async (): Promise<void> => {
    const handover = await share(message!);
    copied.value = handover === "copied";
    if (handover === "failed") openShare();
  };
  return (
    <>
      {standing?.first && (
        <DailyStanding
          standing={standing}
          first={standing.first}
          best={{
            moves: answer?.moves.length ?? standing.first.target,
            proven: !!answer?.optimal,
          }}
        />
      )}
      {message && (
        <button type="button" class="btn mt-3 w-full" aria-live="polite" onClick={onClick}>
          {copied.value ? "Result copied" : "Share your result"}
        </button>
      )}
    </>
  );
}
