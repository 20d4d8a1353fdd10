/** The rules: a move makes a new position, and a game is a board plus its moves. */
import { InputError, quote } from "../errors.ts";
import type { Board } from "./board.ts";
import { MAX_MOVES } from "./limits.ts";

export interface Position {
  /** The color of the captured area. */
  color: number;
  /** 1 for each captured cell. */
  captured: Uint8Array;
  /** How many cells are captured. */
  size: number;
  /** How many moves led here. */
  moves: number;
}

export type Outcome = "won" | "lost";

export function colorAt(board: Board, cell: number): number {
  return board.cells.charCodeAt(cell) - 48;
}

/** Captures every cell of `color` joined to `area`, marking `captured`. Returns those cells, nearest first. */
function spread(board: Board, captured: Uint8Array, area: number[], color: number): number[] {
  const { width } = board;
  const before = area.length;
  const reach = (cell: number): void => {
    if (captured[cell] || colorAt(board, cell) !== color) return;
    captured[cell] = 1;
    area.push(cell);
  };
  for (const cell of area) {
    if (cell % width > 0) reach(cell - 1);
    if (cell % width < width - 1) reach(cell + 1);
    if (cell >= width) reach(cell - width);
    if (cell + width < captured.length) reach(cell + width);
  }
  return area.slice(before);
}

export function startPosition(board: Board): Position {
  const color = colorAt(board, board.start);
  const captured = new Uint8Array(board.cells.length);
  captured[board.start] = 1;
  return { color, captured, size: 1 + spread(board, captured, [board.start], color).length, moves: 0 };
}

/** The cells that picking `color` would capture, nearest first. */
export function captures(board: Board, position: Position, color: number): number[] {
  const area: number[] = [];
  for (let cell = 0; cell < position.captured.length; cell++) if (position.captured[cell]) area.push(cell);
  return spread(board, position.captured.slice(), area, color);
}

/** How many cells each color would capture. */
export function gainsOf(board: Board, { captured }: Position): number[] {
  const { width } = board, seen = captured.slice(), gains = new Array<number>(board.colors).fill(0);
  const last = Math.min(captured.lastIndexOf(1) + width, seen.length - 1);
  for (let cell = 0; cell <= last; cell++) {
    if (seen[cell]) continue;
    const x = cell % width;
    const borders = x > 0 && captured[cell - 1] || x < width - 1 && captured[cell + 1] ||
      cell >= width && captured[cell - width] || cell + width < seen.length && captured[cell + width];
    if (!borders) continue;
    seen[cell] = 1;
    gains[colorAt(board, cell)] += 1 + spread(board, seen, [cell], colorAt(board, cell)).length;
  }
  return gains;
}

/** Every pick is a move, even one that captures nothing. */
export function play(board: Board, position: Position, color: number): Position {
  const gained = captures(board, position, color);
  const captured = position.captured.slice();
  for (const cell of gained) captured[cell] = 1;
  return { color, captured, size: position.size + gained.length, moves: position.moves + 1 };
}

/** Null while the game goes on. A board without a par is lost only at the limit on any game's length. */
export function outcomeOf(board: Board, position: Position): Outcome | null {
  if (position.size === board.cells.length) return "won";
  return position.moves >= (board.par ?? MAX_MOVES) ? "lost" : null;
}

/**
 * The position after `moves`. Throws an `InputError` for a bad color, or for a move after the end. `onMove` hears the
 * cells that each move captured, and its number from 1.
 */
export function replay(
  board: Board,
  moves: string,
  onMove?: (cells: number[], move: number) => void,
): Position {
  if (moves.length > MAX_MOVES) {
    throw new InputError("too_many_moves", `A game has at most ${MAX_MOVES} moves, not ${moves.length}.`, {
      reason: "tooManyMoves",
      most: MAX_MOVES,
      given: moves.length,
    });
  }
  const position = startPosition(board);
  // Each move searches only from the cells that border its color. With `play`, each would scan the whole board.
  const bordering = Array.from({ length: board.colors }, (): number[] => []);
  const noteBorders = (cell: number): void => {
    for (const next of [cell - 1, cell + 1, cell - board.width, cell + board.width]) {
      if (position.captured[next] === 0) bordering[colorAt(board, next)].push(cell);
    }
  };
  position.captured.forEach((captured, cell) => captured && noteBorders(cell));
  for (const move of moves) {
    const color = move.charCodeAt(0) - 48;
    if (color < 0 || color >= board.colors) {
      throw new InputError(
        "illegal_move",
        `Move ${position.moves + 1} is ${quote(move)}, but the colors are 0 to ${board.colors - 1}.`,
        { reason: "badMove", move: position.moves + 1, text: quote(move), last: board.colors - 1 },
      );
    }
    const outcome = outcomeOf(board, position);
    if (outcome) {
      throw new InputError(
        "moves_after_end",
        `The game was ${outcome} at move ${position.moves}, but there are ${moves.length} moves.`,
        { reason: "movesAfterEnd", outcome, move: position.moves, given: moves.length },
      );
    }
    const gained = spread(board, position.captured, bordering[color].splice(0), color);
    gained.forEach(noteBorders);
    position.color = color;
    position.size += gained.length;
    position.moves++;
    onMove?.(gained, position.moves);
  }
  return position;
}

/** The board as it looks in `position`, in the form of `Board.cells`. */
export function cellsAt(board: Board, { captured, color, moves }: Position): string {
  if (moves === 0) return board.cells;
  const digits = new Array<number>(captured.length);
  for (let i = 0; i < digits.length; i++) digits[i] = captured[i] ? 48 + color : board.cells.charCodeAt(i);
  return String.fromCharCode(...digits);
}
