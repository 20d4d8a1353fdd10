/** What reading a text gives: boards, the questions that remain, and what was left out. */
import { InputError } from "../../errors.ts";
import type { Board } from "../board.ts";
import type { BoardId } from "../path.ts";
import type { Line } from "./text.ts";

export type Note =
  /** A line that is no part of any board. */
  | { kind: "left-out"; line: number; text: string }
  /** Words on a row's line, such as a chat's time and name. */
  | { kind: "label"; line: number; text: string }
  /** The column of row numbers that begins on this line was left out. */
  | { kind: "numbers"; line: number }
  | { kind: "size"; line: number; width: number; height: number }
  /** This line was joined to the rows before the gap above it. */
  | { kind: "joined"; line: number };

export interface Reading {
  board: Board;
  /** How the text wrote each color, where that was not our digit for it. */
  key?: (string | undefined)[];
  /** What it was a link to, if it was one of ours. */
  link?: BoardId;
  notes?: Note[];
}

/** A line that can be read in two ways: as cells of the board, or as what `kind` names. */
export interface Doubt {
  kind: "title" | "headings" | "numbers" | "size" | "side-by-side";
  line: number;
  text: string;
  readings: (Reading & { asCells: boolean })[];
}

/** What some lines came to. An error about the whole input has no `line`. */
export type Entry =
  | { line: number; reading: Reading }
  | { line?: number; error: InputError }
  | { doubt: Doubt }
  | { note: Note };

export function entryOf(result: Reading | InputError, line: number): Entry {
  return result instanceof InputError ? { line, error: result } : { line, reading: result };
}

export function leftOut({ number, text }: Line): Note {
  return { kind: "left-out", line: number, text: text.trim() };
}
