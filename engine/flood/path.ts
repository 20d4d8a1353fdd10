/** A board's path is its identity: parse one, write one, and find the board that it names. */
import { InputError, quote } from "../errors.ts";
import { parseSeed } from "../random.ts";
import {
  type Board,
  checkBoard,
  checkShape,
  seededBoard,
  type Shape,
  startCell,
  type StartName,
  startName,
} from "./board.ts";
import { FIRST_LEVEL, LAST_LEVEL, parOf } from "./ladder.ts";
import { FIRST_GRADE, LAST_GRADE, puzzleShape } from "./puzzles.ts";

export type BoardId =
  | { kind: "level"; level: number; seed: string }
  | { kind: "puzzle"; grade: number; seed: string }
  | { kind: "play"; shape: Shape; seed: string }
  | { kind: "daily"; date: string }
  | { kind: "board"; board: Board };

const DAILY_SIDE = 14;

/** Undoes what chat apps and people do to a link's path: escapes, upper case, and punctuation at its end. */
export function tidyPath(path: string): string {
  try {
    path = decodeURI(path);
  } catch {
    // A broken escape stays as it is, for the parser to name.
  }
  let end = path.length;
  while (end > 1 && /[\s/.,;:!?)\]>"'’”»…*_]/.test(path[end - 1])) end--;
  return path.slice(0, end).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

export function parseLevel(text: string): number {
  const level = /^\d+$/.test(text) ? Number(text) : NaN;
  if (level >= FIRST_LEVEL && level <= LAST_LEVEL) return level;
  throw new InputError("bad_level", `Levels run from ${FIRST_LEVEL} to ${LAST_LEVEL}, not ${quote(text)}.`, {
    reason: "badLevel",
    first: FIRST_LEVEL,
    last: LAST_LEVEL,
    text: quote(text),
  });
}

export function parseGrade(text: string): number {
  const grade = /^\d+$/.test(text) ? Number(text) : NaN;
  if (grade >= FIRST_GRADE && grade <= LAST_GRADE) return grade;
  throw new InputError("bad_grade", `Grades run from ${FIRST_GRADE} to ${LAST_GRADE}, not ${quote(text)}.`, {
    reason: "badGrade",
    first: FIRST_GRADE,
    last: LAST_GRADE,
    text: quote(text),
  });
}

/** Reads `22x22-6-bl`. A start that is neither a corner nor the center is `s` and its cell index. */
export function parseShape(text: string): Shape {
  const match = /^(\d+)x(\d+)-(\d+)-(tl|tr|bl|br|c|s\d+)$/.exec(text);
  if (!match) {
    throw new InputError(
      "bad_shape",
      `A board is given as size, colors and start (tl, tr, bl, br or c), like 22x22-6-bl, not ${
        quote(text)
      }.`,
      { reason: "badShape", text: quote(text) },
    );
  }
  const [width, height, colors] = match.slice(1, 4).map(Number);
  const name = match[4];
  const start = name[0] === "s" ? Number(name.slice(1)) : startCell(name as StartName, width, height);
  return checkShape({ width, height, colors, start });
}

export function makeShape(shape: Shape): string {
  return `${shape.width}x${shape.height}-${shape.colors}-${startName(shape) ?? `s${shape.start}`}`;
}

/** The UTC day of a time in milliseconds, as `2026-12-25`. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function parseDate(text: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  if (!Number.isNaN(time) && dateOf(time) === text) return text;
  throw new InputError("bad_date", `A day is a real date written like 2026-12-25, not ${quote(text)}.`, {
    reason: "badDate",
    text: quote(text),
  });
}

/** Reads any board path, tidy or not. Throws an `InputError` that names the part that is wrong. */
export function parseBoardPath(path: string): BoardId {
  const [root, kind, first, second, ...rest] = tidyPath(path).split("/");
  if (root === "" && first !== undefined && rest.length === 0) {
    if (second === undefined) {
      if (kind === "daily") return { kind, date: parseDate(first) };
    } else if (kind === "level") {
      return { kind, level: parseLevel(first), seed: parseSeed(second) };
    } else if (kind === "puzzle") {
      return { kind, grade: parseGrade(first), seed: parseSeed(second) };
    } else if (kind === "play") {
      return { kind, shape: parseShape(first), seed: parseSeed(second) };
    } else if (kind === "board") {
      const [, shape, par] = /^(.*?)(?:-p(\d+))?$/s.exec(first)!;
      return {
        kind,
        board: checkBoard({ ...parseShape(shape), cells: second, par: par ? Number(par) : null }),
      };
    }
  }
  throw new InputError("bad_board", `${quote(path)} is not a board's path, such as /level/7/otter.`, {
    reason: "badPath",
    text: quote(path),
  });
}

/** The one canonical path of a board. */
export function makeBoardPath(id: BoardId): string {
  switch (id.kind) {
    case "level":
      return `/level/${id.level}/${id.seed}`;
    case "puzzle":
      return `/puzzle/${id.grade}/${id.seed}`;
    case "play":
      return `/play/${makeShape(id.shape)}/${id.seed}`;
    case "daily":
      return `/daily/${id.date}`;
    case "board":
      return `/board/${makeShape(id.board)}${id.board.par ? `-p${id.board.par}` : ""}/${id.board.cells}`;
  }
}

/**
 * The board that `id` names. Its canonical path is the key that seeds it. A puzzle's par takes a search, so here it
 * is null: `playableBoardOf` finds it.
 */
export function boardOf(id: BoardId): Board {
  if (id.kind === "board") return id.board;
  if (id.kind === "puzzle") return seededBoard(puzzleShape(id.grade), makeBoardPath(id), null);
  const side = id.kind === "level" ? id.level : DAILY_SIDE;
  const shape = id.kind === "play" ? id.shape : { width: side, height: side, colors: 6, start: 0 };
  return seededBoard(shape, makeBoardPath(id), id.kind === "level" ? parOf(id.level) : null);
}
