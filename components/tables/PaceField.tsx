import type { JSX } from "preact";
import { awayMs, describeWait, type Pace } from "../../engine/tables/limits.ts";

const PACES = [
  { value: "brisk", label: "Brisk", pace: { relaxed: false, brisk: true } },
  { value: "normal", label: "Normal", pace: { relaxed: false } },
  { value: "relaxed", label: "Relaxed", pace: { relaxed: true } },
];

export function PaceField({ chosen = { relaxed: false } }: { chosen?: Pace }): JSX.Element {
  return (
    <fieldset class="min-w-0">
      <legend class="mb-1 text-sm font-bold">Time for each move</legend>
      <div class="grid grid-cols-[repeat(auto-fit,minmax(5.25rem,1fr))] gap-2">
        {PACES.map(({ value, label, pace }) => (
          <label key={value} class="table-choice flex-col !gap-0 !px-1 text-center">
            <input type="radio" name="pace" value={value} checked={awayMs(pace) === awayMs(chosen)} />
            <b>{label}</b> <span class="text-sm text-muted">{describeWait(awayMs(pace))}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
