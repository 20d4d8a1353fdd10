/** What the import page shows of a text. It is plain data, so a worker can send it. */
import { InputError } from "../../errors.ts";
import { latestDate } from "../daily.ts";
import { makeBoardPath } from "../path.ts";
import { attempt } from "./line.ts";
import { findBoards, MAX_BOARDS, onlyBoard, parseJoined, type Reading } from "./parse.ts";

export interface Choice extends Reading {
  name: string;
  path: string;
}

export interface Preview {
  choices: Choice[];
  /** Why the text is not simply one board. */
  problem?: string;
  notes: string[];
}

const MAX_NOTES = 20;

function choiceOf(reading: Reading, name: string): Choice {
  return { ...reading, name, path: makeBoardPath({ kind: "board", board: reading.board }) };
}

export function previewOf(text: string): Preview {
  const found = attempt(() => findBoards(text));
  if (found instanceof InputError) return { choices: [], problem: found.message, notes: [] };
  const today = latestDate(Date.now());
  if (found.boards.some(({ link }) => link?.kind === "daily" && link.date > today)) {
    return { choices: [], problem: "That day's board is not out yet.", notes: [] };
  }
  const only = attempt(() => onlyBoard(found));
  const problem = only instanceof InputError ? only.message : undefined;
  const choices = found.boards.map((reading) => choiceOf(reading, `Line ${reading.line}`));
  if (problem && !found.more) {
    const joined = attempt(() => parseJoined(text));
    const all = joined instanceof InputError ? undefined : choiceOf(joined, "All rows");
    if (all && choices.every(({ path }) => path !== all.path)) choices.push(all);
  }
  const notes = [...found.errors.map((error) => error.message), ...found.notes].filter((note) =>
    note !== problem
  );
  const hidden = notes.splice(MAX_NOTES).length;
  if (hidden > 0) notes.push(`Other lines were skipped too: ${hidden} more.`);
  if (found.more) notes.push(`Only the first ${MAX_BOARDS} boards are shown.`);
  return { choices, problem, notes };
}
