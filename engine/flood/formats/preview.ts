/** What the import page shows of a text. It is plain data, so a worker can send it. */
import { attempt, InputError } from "../../errors.ts";
import { latestDate } from "../daily.ts";
import { makeBoardPath } from "../path.ts";
import { findBoards, joinedBoard } from "./parse.ts";
import type { Doubt, Note, Reading } from "./reading.ts";
import { refusal } from "./refusals.ts";

/** Where a board on offer comes from: some lines, an answer to a doubt, or all the rows together. */
export type Source =
  | { kind: "lines"; line: number }
  | { kind: "answer"; to: Doubt["kind"]; asCells: boolean }
  | { kind: "joined" };

export interface Choice extends Reading {
  source: Source;
  path: string;
}

export interface Preview {
  choices: Choice[];
  /** Whether the text holds more boards than these. */
  more: boolean;
  doubts: Omit<Doubt, "readings">[];
  errors: Pick<InputError, "code" | "facts">[];
  notes: Note[];
}

function choiceOf({ board, notes }: Reading, source: Source): Choice {
  return { board, notes, source, path: makeBoardPath({ kind: "board", board }) };
}

function refused({ code, facts }: InputError): Preview {
  return { choices: [], more: false, doubts: [], errors: [{ code, facts }], notes: [] };
}

export function previewOf(text: string): Preview {
  const found = attempt(() => findBoards(text));
  if (found instanceof InputError) return refused(found);
  const { boards, more, doubts, errors, notes } = found, today = latestDate(Date.now());
  if (boards.some(({ link }) => link?.kind === "daily" && link.date > today)) {
    return refused(refusal("futureBoard"));
  }
  const choices = [
    ...doubts.flatMap(({ kind, readings }) =>
      readings.map((reading) => choiceOf(reading, { kind: "answer", to: kind, asCells: reading.asCells }))
    ),
    ...boards.map((reading) => choiceOf(reading, { kind: "lines", line: reading.line })),
  ];
  const joined = boards.length + errors.length > 1 && !more && joinedBoard(text);
  if (joined) choices.push(choiceOf(joined, { kind: "joined" }));
  return {
    choices: choices.filter(({ path }, i) => choices.findIndex((other) => other.path === path) === i),
    more,
    doubts: doubts.map(({ kind, line, text }) => ({ kind, line, text })),
    errors: errors.map(({ code, facts }) => ({ code, facts })),
    notes,
  };
}

/** The board to play: the only one, or else the one whose path was picked. */
export function chosenIn({ choices, more, errors }: Preview, picked?: string): Choice | undefined {
  const settled = choices.length === 1 && !more && errors.length === 0;
  return settled ? choices[0] : choices.find(({ path }) => path === picked);
}
