/** Why one move was better than another, in terms that can be checked on the board. */
import type { Board } from "./board.ts";
import { captures, colorAt, play, type Position } from "./game.ts";

/** What a move does. */
export interface Effect {
  color: number;
  captures: number[];
  /** The cells that the next move could capture, and this one could not. */
  opens: number[];
}

export type Reason =
  /** The move played captured nothing. */
  | { kind: "wasted" }
  /** The better move captures the last cells of its color. */
  | { kind: "clears" }
  /** After `first`, the opening of the best line, the color played takes the same cells and `more`. */
  | { kind: "waits"; first: string; more: number[] }
  /** No corner is farther than `cell`. It takes `moves` to capture after the better move, and one more otherwise. */
  | { kind: "corner"; cell: number; moves: number }
  /** The better move opens up at least twice as many cells. */
  | { kind: "opens" }
  /**
   * Nothing simple holds. The better line fills the board in `moves`. After as many, the best line known for the
   * move played has the cells `left` to capture.
   */
  | { kind: "leaves"; moves: number; left: number[] };

export interface Comparison {
  played: Effect;
  better: Effect;
  reason: Reason;
}

/** Waiting for longer than this is too much to see on the board. */
const LONGEST_WAIT = 3;
/** A smaller lead in cells opened up explains nothing. */
const LEAST_LEAD = 3;

function without(cells: number[], others: number[]): number[] {
  const excluded = new Set(others);
  return cells.filter((cell) => !excluded.has(cell));
}

function playAll(board: Board, position: Position, moves: string): Position {
  return [...moves].reduce((at, color) => play(board, at, Number(color)), position);
}

/** The cells that some move would capture. */
function inReach(board: Board, position: Position): number[] {
  return Array.from({ length: board.colors }, (_, color) => captures(board, position, color)).flat();
}

export function effectOf(board: Board, position: Position, color: number): Effect {
  const opens = without(inReach(board, play(board, position, color)), inReach(board, position));
  return { color, captures: captures(board, position, color), opens };
}

/** The fewest moves that capture each cell, if it were the only aim. */
function distances(board: Board, position: Position): Uint16Array {
  const moves = new Uint16Array(board.cells.length), captured = position.captured.slice();
  for (let step = 1; captured.includes(0); step++) {
    for (const cell of inReach(board, { ...position, captured })) {
      captured[cell] = 1;
      moves[cell] = step;
    }
  }
  return moves;
}

function clears(board: Board, position: Position, color: number): boolean {
  return play(board, position, color).captured.every((held, cell) => held || colorAt(board, cell) !== color);
}

function waiting(
  board: Board,
  position: Position,
  played: Effect,
  line: string,
): Reason & { kind: "waits" } | undefined {
  const wait = line.indexOf(String(played.color));
  if (wait < 1 || wait > LONGEST_WAIT) return undefined;
  const first = line.slice(0, wait);
  const later = playAll(board, position, first);
  const more = without(captures(board, later, played.color), played.captures);
  return more.length > 0 ? { kind: "waits", first, more } : undefined;
}

function nearerCorner(board: Board, position: Position, played: number, better: number): Reason | undefined {
  const { width, cells } = board;
  const corners = [cells.length - 1, cells.length - width, width - 1, 0];
  const now = distances(board, position), farthest = Math.max(...corners.map((cell) => now[cell]));
  const [afterPlayed, afterBetter] = [played, better].map((color) =>
    distances(board, play(board, position, color))
  );
  const cell = corners.find((cell) => now[cell] === farthest && afterBetter[cell] < afterPlayed[cell]);
  return cell === undefined ? undefined : { kind: "corner", cell, moves: afterBetter[cell] };
}

function simpleReason(
  board: Board,
  position: Position,
  played: Effect,
  better: Effect,
  line: string,
): Reason | undefined {
  if (played.captures.length === 0) return { kind: "wasted" };
  if (clears(board, position, better.color)) return { kind: "clears" };
  const waits = waiting(board, position, played, line);
  // A wait of one move is the plainest reason of all, and a longer one is harder to see than a corner.
  if (waits?.first.length === 1) return waits;
  const reason = nearerCorner(board, position, played.color, better.color) ?? waits;
  if (reason) return reason;
  const lead = better.opens.length - played.opens.length;
  return lead >= Math.max(LEAST_LEAD, played.opens.length) ? { kind: "opens" } : undefined;
}

function leftOver(board: Board, position: Position, worse: string, moves: number): Reason {
  const { captured } = playAll(board, position, worse.slice(0, moves));
  return { kind: "leaves", moves, left: [...captured.keys()].filter((cell) => !captured[cell]) };
}

/** Compares the first moves of two lines from `position`: `worse`, the best known for the move played, and a shorter one. */
export function compareMoves(board: Board, position: Position, worse: string, line: string): Comparison {
  const [played, better] = [worse, line].map((moves) => effectOf(board, position, Number(moves[0])));
  const reason = simpleReason(board, position, played, better, line) ??
    leftOver(board, position, worse, line.length);
  return { played, better, reason };
}
