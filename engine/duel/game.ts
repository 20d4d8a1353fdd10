/** Duel's rules: a move makes a new position, and a game is a board plus its moves. */
import { InputError, quote } from "../errors.ts";
import { CELLS, checkCells, COLORS, neighborsOf, STARTS } from "./board.ts";

export type Seat = 0 | 1;

/** This many moves in a row that capture nothing end the game. */
export const MAX_EMPTY_MOVES = 4;

export interface Position {
  /** The board as it was dealt. */
  readonly cells: string;
  /** The moves that led here, a digit each. */
  readonly moves: string;
  /** Who has each cell, or null while it is free. */
  readonly owners: readonly (Seat | null)[];
  /** Each seat's color. These two are closed to the next move. */
  readonly colors: readonly [number, number];
  /** How many cells each seat has. */
  readonly scores: readonly [number, number];
  readonly turn: Seat;
  /** How many of the latest moves in a row captured nothing. */
  readonly emptyMoves: number;
}

export function rivalOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Throws an `InputError` if `cells` are not a legal board. */
export function startPosition(cells: string): Position {
  checkCells(cells);
  const owners = new Array<Seat | null>(CELLS).fill(null);
  owners[STARTS[0]] = 0;
  owners[STARTS[1]] = 1;
  const colors = [Number(cells[STARTS[0]]), Number(cells[STARTS[1]])] as const;
  return { cells, moves: "", owners, colors, scores: [1, 1], turn: 0, emptyMoves: 0 };
}

export function isOver({ scores, emptyMoves }: Position): boolean {
  return scores[0] + scores[1] === CELLS || emptyMoves === MAX_EMPTY_MOVES;
}

/** Seat 0's cells less seat 1's. */
export function marginOf({ scores }: Position): number {
  return scores[0] - scores[1];
}

/** The seat that has won, or null for a draw or a game that goes on. */
export function winnerOf(position: Position): Seat | null {
  if (!isOver(position) || marginOf(position) === 0) return null;
  return marginOf(position) > 0 ? 0 : 1;
}

/** The four open colors, or none once the game is over. */
export function legalMoves(position: Position): number[] {
  if (isOver(position)) return [];
  return Array.from({ length: COLORS }, (_, color) => color).filter((color) =>
    !position.colors.includes(color)
  );
}

/** The cells that `color` would win for the seat to move: those beside it, and then those that they cut off. */
export function captures({ cells, owners, turn }: Position, color: number): number[] {
  const beside: number[] = [], cutOff = new Set<number>(), reached: number[] = [];
  owners.forEach((owner, cell) => {
    if (owner === rivalOf(turn)) reached.push(cell);
    if (owner !== null) return;
    if (Number(cells[cell]) === color && neighborsOf(cell).some((other) => owners[other] === turn)) {
      beside.push(cell);
    } else cutOff.add(cell);
  });
  for (const cell of reached) {
    for (const other of neighborsOf(cell)) if (cutOff.delete(other)) reached.push(other);
  }
  return [...beside, ...cutOff];
}

/** Throws an `InputError` if the game is over. */
export function checkNotOver(position: Position): void {
  if (!isOver(position)) return;
  throw new InputError("moves_after_end", `The game ended at move ${position.moves.length}.`, {
    reason: "duelEnded",
    move: position.moves.length,
  });
}

function notAColor({ moves }: Position, move: string): InputError {
  const message = `Move ${moves.length + 1} is ${quote(move)}, but the colors are 0 to ${COLORS - 1}.`;
  return new InputError("illegal_move", message, {
    reason: "badMove",
    move: moves.length + 1,
    text: quote(move),
    last: COLORS - 1,
  });
}

/** The position after the seat to move picks `color`. Throws an `InputError` if it may not. */
export function play(position: Position, color: number): Position {
  const { cells, moves, colors, scores, turn } = position;
  checkNotOver(position);
  if (!Number.isInteger(color) || color < 0 || color >= COLORS) throw notAColor(position, String(color));
  if (colors.includes(color)) {
    const message = `Move ${moves.length + 1} is color ${color}, which seat ${colors.indexOf(color)} has.`;
    throw new InputError("illegal_move", message, {
      reason: "heldColor",
      move: moves.length + 1,
      color,
      seat: colors.indexOf(color),
    });
  }
  const won = captures(position, color);
  return {
    cells,
    moves: moves + color,
    owners: position.owners.map((owner, cell) => won.includes(cell) ? turn : owner),
    colors: turn === 0 ? [color, colors[1]] : [colors[0], color],
    scores: turn === 0 ? [scores[0] + won.length, scores[1]] : [scores[0], scores[1] + won.length],
    turn: rivalOf(turn),
    emptyMoves: won.length > 0 ? 0 : position.emptyMoves + 1,
  };
}

/** Every position of a game, from its start. Throws an `InputError` for a bad board or move. */
export function positionsOf(cells: string, moves: string): Position[] {
  const positions = [startPosition(cells)];
  for (const move of moves) {
    const position = positions.at(-1)!;
    if (!/\d/.test(move)) throw notAColor(position, move);
    positions.push(play(position, Number(move)));
  }
  return positions;
}

/** The position after `moves`. Throws an `InputError` for a bad board or move. */
export function replay(cells: string, moves: string): Position {
  return positionsOf(cells, moves).at(-1)!;
}

/** The board as it looks in `position`, with each seat's cells in its color. */
export function cellsAt({ cells, owners, colors }: Position): string {
  return owners.map((owner, cell) => owner === null ? cells[cell] : colors[owner]).join("");
}
