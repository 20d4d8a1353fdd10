import type { JSX } from "preact";
import { type Shape, START_NAMES, startName } from "../../../engine/flood/board.ts";
import { MAX_COLORS, MAX_SIDE, MIN_COLORS, MIN_SIDE } from "../../../engine/flood/limits.ts";
import { say } from "../../../words/say.ts";

const NUMBERS = [
  ["width", MIN_SIDE, MAX_SIDE],
  ["height", MIN_SIDE, MAX_SIDE],
  ["colors", MIN_COLORS, MAX_COLORS],
] as const;

/** Begins a new free-play board with other settings. */
export function FreePlayForm({ shape }: { shape: Shape }): JSX.Element {
  return (
    <form
      action="/play"
      class="card grid grid-cols-[repeat(auto-fit,minmax(4rem,1fr))] items-end gap-3"
      aria-labelledby="settings"
    >
      <h2 id="settings" class="heading col-span-full">{say.flood.ownBoard}</h2>
      {NUMBERS.map(([name, min, max]) => (
        <label key={name} class="text-sm font-semibold">
          {say.flood.shape[name]}{" "}
          <span class="block text-xs font-normal text-muted">
            <bdi>{`${min}–${max}`}</bdi>
          </span>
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
          {say.flood.start}
          <select class="field mt-1 w-full px-1" name="start">
            {START_NAMES.map((name) => (
              <option key={name} value={name} selected={name === startName(shape)}>
                {say.boards.starts[name]}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="btn-main px-2">{say.flood.newBoard}</button>
      </div>
    </form>
  );
}
