import type { JSX } from "preact";
import { NAME_LENGTH } from "../../engine/name.ts";
import { say } from "../../words/say.ts";

/** The name that a player gives for others to see. `error` says why it was refused. */
export function NameField({ value, error }: { value: string; error?: string }): JSX.Element {
  return (
    <div>
      <label class="flex flex-col gap-1 text-sm font-bold">
        {say.site.yourName}
        <input
          class={error ? "field w-full border-bad font-normal" : "field w-full font-normal"}
          name="name"
          defaultValue={value}
          required
          maxLength={NAME_LENGTH}
          autocomplete="nickname"
          autocapitalize="words"
          enterkeyhint="go"
          dir="auto"
          autofocus={Boolean(error)}
          aria-invalid={error ? true : undefined}
          aria-describedby={error && "name-error"}
        />
      </label>
      {error && <p id="name-error" class="mt-1 text-sm font-bold text-bad" role="alert">{error}</p>}
    </div>
  );
}
