import type { JSX } from "preact";

/** Whether a person has the table in sight: a full dot or a hollow one. */
export function Presence({ present }: { present: boolean }): JSX.Element {
  return (
    <span
      class="table-presence"
      role="img"
      title={present ? "Here" : "Not here"}
      data-present={String(present)}
    />
  );
}
