import type { JSX } from "preact";
import type { ReviewRun } from "../../../browser/azool/review.ts";

const NOTES = {
  working: "Studying…",
  stopped: "Stopped",
  failed: "The review could not be loaded. Check the connection.",
  done: "",
};
const ACTIONS = { working: "Stop", stopped: "Go on", failed: "Retry" };

/** The chart's heading, with how far the review has come and a way to stop it. */
export function Progress({ run }: { run: ReviewRun }): JSX.Element {
  const status = run.status.value, studied = run.analyses.value.filter(Boolean).length;
  return (
    <div class="flex min-h-[2.25rem] items-center gap-2">
      <h2 class="heading">Review</h2>
      <p class="min-w-0 flex-1 text-right text-xs text-muted">
        <span role="status">
          {NOTES[status]}
          {status === "done" && <span class="sr-only">The review is done.</span>}
        </span>{" "}
        {(status === "working" || status === "stopped") && `${Math.floor(100 * studied / run.turns.length)}%`}
      </p>
      {status !== "done" && (
        <button
          type="button"
          class="btn !min-h-[2rem] !px-2 text-sm"
          onClick={() => status === "working" ? run.stop() : run.start()}
        >
          {ACTIONS[status]}
        </button>
      )}
    </div>
  );
}
