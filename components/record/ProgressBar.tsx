import type { JSX } from "preact";

export function ProgressBar(
  { label, done, total }: { label: string; done: number; total: number },
): JSX.Element {
  return (
    <div
      class="h-4 overflow-hidden rounded-full border-2 border-ink bg-well"
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={total}
    >
      <div class="h-full bg-accent transition-all" style={{ width: `${total ? 100 * done / total : 0}%` }} />
    </div>
  );
}
