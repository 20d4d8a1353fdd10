/** What the import page says of a text. */
import { quote } from "../../../engine/errors.ts";
import { MAX_BOARDS } from "../../../engine/flood/formats/parse.ts";
import { type Choice, chosenIn, type Preview, type Source } from "../../../engine/flood/formats/preview.ts";
import type { Note } from "../../../engine/flood/formats/reading.ts";
import { type Refusal, sayError } from "../../../words/error.ts";
import { requoted } from "../../../words/error.ts";
import { say } from "../../../words/say.ts";

const MAX_REMARKS = 20;

export function sayFault(error: Refusal): string {
  const groups = [say.gameErrors.links, say.gameErrors.boards, say.gameErrors.flood, say.gameErrors.formats];
  return sayError(error, say.errors.files, ...groups);
}

function questionOf({ kind, line, text }: Preview["doubts"][number]): string {
  return say.importing.questions[kind]({ line, text: requoted(quote(text)) });
}

function describeNote(note: Note): string {
  switch (note.kind) {
    case "left-out":
      return say.importing.leftOutLine({ line: note.line, text: requoted(quote(note.text)) });
    case "label":
      return say.importing.leftOutLabel({ line: note.line, text: requoted(quote(note.text)) });
    case "numbers":
      return say.importing.leftOutNumbers;
    case "size":
      return say.importing.tookSize(note);
    case "joined":
      return say.importing.joined(note);
  }
}

export function nameOf(source: Source): string {
  if (source.kind === "answer") {
    return say.importing.answers[source.to][source.asCells ? "asCells" : "otherwise"];
  }
  return source.kind === "joined" ? say.importing.allRows : say.importing.fromLine(source);
}

/** Why the text is not simply one board. */
export function problemOf(preview: Preview): string | undefined {
  const { choices, doubts, errors } = preview;
  if (chosenIn(preview)) return undefined;
  if (doubts.length > 0) return questionOf(doubts[0]);
  return choices.length < 2 && errors.length > 0 ? sayFault(errors[0]) : say.importing.several;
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
    ...preview.errors.map(sayFault),
    ...notesOn(preview, choice).map(describeNote),
  ].filter((remark) => remark !== problem);
  const hidden = remarks.splice(MAX_REMARKS).length;
  if (hidden > 0) remarks.push(say.importing.hiddenNotes({ notes: hidden }));
  if (preview.more) remarks.push(say.importing.firstBoards({ most: MAX_BOARDS }));
  return remarks;
}
