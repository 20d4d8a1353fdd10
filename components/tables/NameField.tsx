import type { JSX } from "preact";
import { NAME_LENGTH } from "../../engine/name.ts";

/** The name that a player gives at an online table. */
export function NameField({ value }: { value: string }): JSX.Element {
  return (
    <label class="flex flex-col gap-1 text-sm font-bold">
      <span>
        Your name <span class="font-normal text-muted">(up to {NAME_LENGTH} characters)</span>
      </span>
      <input
        class="field w-full font-normal"
        name="name"
        defaultValue={value}
        required
        maxLength={NAME_LENGTH}
        autocomplete="nickname"
        autocapitalize="words"
        enterkeyhint="go"
        dir="auto"
      />
    </label>
  );
}
