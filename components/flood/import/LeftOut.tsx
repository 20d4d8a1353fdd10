/** Tells someone who skipped the preview that lines were left out. Only their numbers travel in the address. */
import type { JSX } from "preact";
import type { Note } from "../../../engine/flood/formats/reading.ts";
import { sayList } from "../../../words/intl.ts";
import { say } from "../../../words/say.ts";

const PARAMETER = "left-out";
/** With more lines than this, the page names none. */
const MAX_NAMED = 5;

/** What to add to a board's path, or "" if no line was left out. */
export function leftOutQuery(notes: Note[]): string {
  const lines = notes.filter(({ kind }) => kind === "left-out").map(({ line }) => line);
  return lines.length > 0 ? `?${PARAMETER}=${lines.slice(0, MAX_NAMED + 1).join(",")}` : "";
}

function describe(lines: string[]): string {
  if (lines.length === 1) return say.importing.lineLeftOut({ line: lines[0] });
  if (lines.length > MAX_NAMED) return say.importing.manyLeftOut({ most: MAX_NAMED });
  return say.importing.linesLeftOut({ lines: sayList(lines) });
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
