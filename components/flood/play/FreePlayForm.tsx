import type { JSX } from "preact";
import { type Shape, START_NAMES, startName } from "../../../engine/flood/board.ts";
import { MAX_COLORS, MAX_SIDE, MIN_COLORS, MIN_SIDE } from "../../../engine/flood/limits.ts";
import { START_LABELS } from "../board/start-labels.ts";

const NUMBERS = [
  ["width", "Width", MIN_SIDE, MAX_SIDE],
  ["height", "Height", MIN_SIDE, MAX_SIDE],
  ["colors", "Colors", MIN_COLORS, MAX_COLORS],
] as const;

/** Begins a new free-play board with other settings. */
export function FreePlayForm({ shape }: { shape: Shape }): JSX.Element {
  return (
    <form
      action="/play"
      class="card grid grid-cols-[repeat(auto-fit,minmax(4rem,1fr))] items-end gap-3"
      aria-labelledby="settings"
    >
      <h2 id="settings" class="heading col-span-full">Your own board</h2>
      {NUMBERS.map(([name, label, min, max]) => (
        <label key={name} class="text-sm font-semibold">
          {label} <span class="block text-xs font-normal text-muted">{`${min}–${max}`}</span>
          <input
            class="field mt-1 w-full"
            type="number"
            name={name}
            min={min}
            max={max}
            value={shape[name]}
            required
          />
        </label>
      ))}
      <div class="col-span-full grid grid-cols-[repeat(auto-fit,minmax(7rem,1fr))] items-end gap-3">
        <label class="text-sm font-semibold">
          Start
          <select class="field mt-1 w-full px-1" name="start">
            {START_NAMES.map((name) => (
              <option key={name} value={name} selected={name === startName(shape)}>
                {START_LABELS[name]}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="btn-main px-2">New board</button>
      </div>
    </form>
  );
}
