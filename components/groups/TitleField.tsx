import type { JSX } from "preact";
import { NAME_LENGTH } from "../../engine/name.ts";
import { say } from "../../words/say.ts";

/** What a group is called. */
export function TitleField({ label, value }: { label: string; value: string }): JSX.Element {
  return (
    <label class="flex w-full flex-col gap-1 text-sm font-bold">
      {label}
      <input
        class="field w-full font-normal"
        name="title"
        defaultValue={value}
        placeholder={say.groups.nameExamples}
        required
        maxLength={NAME_LENGTH}
        autocomplete="off"
        dir="auto"
      />
    </label>
  );
}
