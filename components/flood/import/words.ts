/** What the import page says of a text. */
import { quote } from "../../../engine/errors.ts";
import { MAX_BOARDS } from "../../../engine/flood/formats/parse.ts";
import { type Choice, chosenIn, type Preview, type Source } from "../../../engine/flood/formats/preview.ts";
import type { Doubt, Note } from "../../../engine/flood/formats/reading.ts";

const MAX_REMARKS = 20;

const ANSWERS: Record<Doubt["kind"], [asCells: string, otherwise: string]> = {
  "title": ["A row", "Just words"],
  "headings": ["A row", "Headings"],
  "numbers": ["Cells", "Row numbers"],
  "size": ["A row", "The size"],
  "side-by-side": ["One board", "One of several"],
};

function questionOf({ kind, line, text }: Preview["doubts"][number]): string {
  switch (kind) {
    case "title":
      return `Is line ${line}, ${quote(text)}, a row of the board or just words?`;
    case "headings":
      return `Is line ${line}, ${quote(text)}, a row of the board or the columns' headings?`;
    case "numbers":
      return `From line ${line} on, is the first column cells or row numbers?`;
    case "size":
      return `Is line ${line}, ${quote(text)}, a row of the board or its size?`;
    case "side-by-side":
      return `From line ${line} on, is this one board or several side by side?`;
  }
}

function describeNote(note: Note): string {
  switch (note.kind) {
    case "left-out":
      return `Left out line ${note.line}: ${quote(note.text)}.`;
    case "label":
      return `Left out ${quote(note.text)} beside the cells of line ${note.line}.`;
    case "numbers":
      return "Left out the first column, which numbers the rows.";
    case "size":
      return `Took line ${note.line} for the size: ${note.height} rows of ${note.width}.`;
    case "joined":
      return `Joined line ${note.line} to the rows above it.`;
  }
}

export function nameOf(source: Source): string {
  if (source.kind === "answer") return ANSWERS[source.to][source.asCells ? 0 : 1];
  return source.kind === "joined" ? "All rows" : `Line ${source.line}`;
}

/** Why the text is not simply one board. */
export function problemOf(preview: Preview): string | undefined {
  const { choices, doubts, errors } = preview;
  if (chosenIn(preview)) return undefined;
  if (doubts.length > 0) return questionOf(doubts[0]);
  return choices.length < 2 && errors.length > 0
    ? errors[0].message
    : "The text holds more than one board. Choose one.";
}

/** The notes on the whole text and on one board of it, in the order of their lines. */
export function notesOn(preview: Preview, choice?: Choice): Note[] {
  // The joined board was read from the whole text again, so its notes are complete.
  const shared = choice?.source.kind === "joined" ? [] : preview.notes;
  return [...shared, ...choice?.notes ?? []].sort((a, b) => a.line - b.line);
}

/** Everything that there is to say besides the problem, a sentence each. */
export function remarksOn(preview: Preview, choice?: Choice): string[] {
  const problem = problemOf(preview);
  const remarks = [
    ...preview.doubts.map(questionOf),
    ...preview.errors.map(({ message }) => message),
    ...notesOn(preview, choice).map(describeNote),
  ].filter((remark) => remark !== problem);
  const hidden = remarks.splice(MAX_REMARKS).length;
  if (hidden > 0) remarks.push(`Notes that are not shown: ${hidden}.`);
  if (preview.more) remarks.push(`Only the first ${MAX_BOARDS} boards are shown.`);
  return remarks;
}
