/** What `solve` says of the lines that it did not simply read as cells. */
import { quote } from "../../engine/errors.ts";
import type { Doubt, Note } from "../../engine/flood/formats/reading.ts";

export function describeNote(note: Note): string {
  switch (note.kind) {
    case "left-out":
      return `Skipped line ${note.line}: ${quote(note.text)}.`;
    case "label":
      return `Skipped ${quote(note.text)} beside the cells of line ${note.line}.`;
    case "numbers":
      return `Skipped the column that numbers the rows from line ${note.line} on.`;
    case "size":
      return `Took line ${note.line} for the size: ${note.height} rows of ${note.width}.`;
    case "joined":
      return `Joined line ${note.line} to the rows above it.`;
  }
}

export function describeDoubt({ kind, text }: Doubt): string {
  const line = quote(text);
  switch (kind) {
    case "title":
      return `${line} could be words or a row. Put "# " before words, or write only cells, as the other rows do.`;
    case "headings":
      return `${line} could be headings or a row. Delete headings, or write a row without separators.`;
    case "numbers":
      return `${line} begins a column that could be row numbers or cells. Delete it, or write the rows without separators.`;
    case "size":
      return `${line} could be a size or a row. Delete a size, or use --grid for a row.`;
    case "side-by-side":
      return `${line} could begin one board or several side by side. Close the gap, or put each below the last.`;
  }
}

export function describeParted(boards: number): string {
  return `Read ${boards} boards. If they are the rows of one grid, use --grid.`;
}
