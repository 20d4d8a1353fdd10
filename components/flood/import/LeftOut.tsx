/** Tells someone who skipped the preview that lines were left out. Only their numbers travel in the address. */
import type { JSX } from "preact";
import type { Note } from "../../../engine/flood/formats/reading.ts";

const PARAMETER = "left-out";
/** With more lines than this, the page names none. */
const MAX_NAMED = 5;

/** What to add to a board's path, or "" if no line was left out. */
export function leftOutQuery(notes: Note[]): string {
  const lines = notes.filter(({ kind }) => kind === "left-out").map(({ line }) => line);
  return lines.length > 0 ? `?${PARAMETER}=${lines.slice(0, MAX_NAMED + 1).join(",")}` : "";
}

function describe(lines: string[]): string {
  if (lines.length === 1) return `Line ${lines[0]} of your text was left out.`;
  if (lines.length > MAX_NAMED) return `More than ${MAX_NAMED} lines of your text were left out.`;
  return `Lines ${new Intl.ListFormat("en").format(lines)} of your text were left out.`;
}

export function LeftOut({ query }: { query: URLSearchParams }): JSX.Element | null {
  const lines = query.get(PARAMETER) ?? "";
  if (!/^\d{1,6}(,\d{1,6})*$/.test(lines)) return null;
  return (
    <p class="mb-2 text-center text-sm font-semibold" role="status" data-left-out>
      {describe(lines.split(","))}
    </p>
  );
}
