import type { JSX } from "preact";
import { awayMs, inUnits, type Pace } from "../../engine/tables/limits.ts";
import { sayAmount } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

const PACES = [
  { value: "brisk", pace: { relaxed: false, brisk: true } },
  { value: "normal", pace: { relaxed: false } },
  { value: "relaxed", pace: { relaxed: true } },
] as const;

export function PaceField({ chosen = { relaxed: false } }: { chosen?: Pace }): JSX.Element {
  return (
    <fieldset class="min-w-0">
      <legend class="mb-1 text-sm font-bold">{say.lobby.pace}</legend>
      <div class="grid grid-cols-[repeat(auto-fit,minmax(5.25rem,1fr))] gap-2">
        {PACES.map(({ value, pace }) => (
          <label key={value} class="table-choice flex-col !gap-0 !px-1 text-center">
            <input type="radio" name="pace" value={value} checked={awayMs(pace) === awayMs(chosen)} />
            <b>{say.lobby.paces[value]}</b>{" "}
            <span class="text-sm text-muted">{sayAmount(...inUnits(awayMs(pace)))}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
