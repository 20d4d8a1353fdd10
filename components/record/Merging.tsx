import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { finishMerge } from "../../browser/record/transfer.ts";
import { say } from "../../words/say.ts";
import { ProgressBar } from "./ProgressBar.tsx";

/** Moves a linked device's games into the record, then shows the stats again. */
export function Merging({ total }: { total: number }): JSX.Element {
  const left = useSignal(total);
  const failure = useSignal("");
  useEffect(() => {
    finishMerge((count) => left.value = count).then(
      () => location.replace("/stats?done=linked"),
      (error: Error) => failure.value = `${error.message} ${say.stats.mergeFailed}`,
    );
  }, []);
  return (
    <div class="flex flex-col gap-2">
      <ProgressBar label={say.stats.merging} done={Math.max(0, total - left.value)} total={total} />
      <p class="text-sm text-muted">{say.stats.mergeLeft({ games: left.value })}</p>
      {failure.value && <p class="notice" role="alert">{failure}</p>}
    </div>
  );
}
