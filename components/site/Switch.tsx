import type { JSX } from "preact";

interface Props {
  name: string;
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}

/** A setting that is on or off. */
export function Switch({ name, label, on, onChange }: Props): JSX.Element {
  return (
    <label
      class="flex min-h-[2.75rem] cursor-pointer items-center justify-between gap-3 font-bold"
      data-setting={name}
    >
      {label}
      <input
        type="checkbox"
        class="switch"
        checked={on}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
