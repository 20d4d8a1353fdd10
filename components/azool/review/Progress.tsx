import type { JSX } from "preact";
import type { ReviewRun } from "../../../browser/azool/review.ts";

const NOTES = {
  working: "Studying the game.",
  stopped: "The review is stopped.",
  failed: "The review could not be loaded. Check the connection.",
  done: "The review is done.",
};
const ACTIONS = { working: "Stop", stopped: "Go on", failed: "Retry" };

/** The chart's heading, with how far the review has come and a way to stop it. */
export function Progress({ run }: { run: ReviewRun }): JSX.Element {
  const status = run.status.value, studied = run.analyses.value.filter(Boolean).length;
  return (
    <div class="flex min-h-[2.25rem] flex-wrap items-center gap-x-2">
      <h2 class="heading mr-auto">Review</h2>
      {status !== "done" && <p class="text-xs text-muted">{Math.floor(100 * studied / run.turns.length)}%</p>}
      {status !== "done" && (
        <button
          type="button"
          class="btn !min-h-[2rem] !px-2 text-sm"
          onClick={() => status === "working" ? run.stop() : run.start()}
        >
          {ACTIONS[status]}
        </button>
      )}
      <p class={status === "failed" ? "notice mt-2 w-full text-sm" : "sr-only"} role="status">
        {NOTES[status]}
      </p>
    </div>
  );
}
