/** Taking tiles and putting them down. */
import { type Facts, InputError } from "../errors.ts";
import { type Board, checkPhase, type FloorPiece, isIndex, type State } from "./state.ts";
import {
  type Color,
  COLORS,
  countOf,
  FLOOR_COSTS,
  floorCost,
  ROWS,
  TILE_NAMES,
  wallColumn,
} from "./tiles.ts";

export type Source = number | "center";
export type Target = number | "floor";

/** A move by the seat whose turn it is. */
export interface Move {
  readonly from: Source;
  readonly color: Color;
  readonly to: Target;
}

/** What a move would do. */
export interface Preview {
  readonly taken: number;
  /** Tiles that go on the pattern line. */
  readonly placed: number;
  /** Tiles that don't: they go to the floor, and past its seven spaces to the lid. */
  readonly spilled: number;
  /** How many of the spilled tiles go to the lid. */
  readonly discarded: number;
  readonly takesMarker: boolean;
  readonly fillsLine: boolean;
  /** The floor after the move. */
  readonly floor: readonly FloorPiece[];
  /** The points that this move adds to the floor's cost, the marker's included. */
  readonly cost: number;
}

export function tilesAt(state: State, from: Source): readonly Color[] {
  return from === "center" ? state.center : state.factories[from];
}

type LineRefusal = "full" | "otherColor" | "onWall";

/** Why a pattern line can't take `color`, or null if it can. Lines are named by size, which needs no index. */
export function lineRefusal(board: Board, row: number, color: Color): LineRefusal | null {
  const line = board.lines[row];
  if (line.count > row) return "full";
  if (line.color !== null && line.color !== color) return "otherColor";
  return board.wall[row][wallColumn(row, color)] ? "onWall" : null;
}

/** Every move of the seat to play; none outside the draft. */
export function legalMoves(state: State): Move[] {
  if (state.phase !== "draft") return [];
  const board = state.boards[state.turn];
  const targets = COLORS.map((color): Target[] => [
    ...ROWS.filter((row) => lineRefusal(board, row, color) === null),
    "floor",
  ]);
  const moves: Move[] = [];
  for (const from of [...state.factories.keys(), "center" as const]) {
    for (const color of COLORS) {
      if (tilesAt(state, from).includes(color)) {
        for (const to of targets[color]) moves.push({ from, color, to });
      }
    }
  }
  return moves;
}

function checkMove(state: State, { from, color, to }: Move): void {
  checkPhase(state, "draft");
  const refuse = (message: string, facts?: Facts): never => {
    throw new InputError("illegal_move", message, facts);
  };
  if (from !== "center" && !isIndex(from, state.factories.length)) {
    refuse(`There is no factory ${from}: they run from 0 to ${state.factories.length - 1}.`, {
      reason: "noFactory",
      from,
      last: state.factories.length - 1,
    });
  }
  if (!isIndex(color, COLORS.length)) refuse(`There is no color ${color}.`);
  if (to !== "floor" && !isIndex(to, ROWS.length)) {
    refuse(`There is no row ${to}: they run from 0 to 4.`, { reason: "noRow", to });
  }
  const tiles = tilesAt(state, from);
  if (!tiles.includes(color)) {
    const source = from === "center" ? "The center" : `Factory ${from}`;
    refuse(
      `${source} has no ${tiles.length > 0 ? `${TILE_NAMES[color]} ` : ""}tiles.`,
      from === "center" ? { reason: "notInCenter" } : { reason: "notInFactory", from },
    );
  }
  if (to === "floor") return;
  const board = state.boards[state.turn], refusal = lineRefusal(board, to, color);
  if (refusal === null) return;
  const size = to + 1, name = TILE_NAMES[color];
  const messages = {
    full: `The line of ${size} is full.`,
    otherColor: `The line of ${size} holds ${
      TILE_NAMES[board.lines[to].color ?? color]
    }, so it can't take ${name}.`,
    onWall: `The wall already has ${name} beside the line of ${size}.`,
  };
  refuse(messages[refusal], { reason: "lineRefuses", size });
}

/** Throws an `InputError` with the reason if the move is illegal. */
export function previewMove(state: State, move: Move): Preview {
  checkMove(state, move);
  const board = state.boards[state.turn];
  const taken = countOf(tilesAt(state, move.from), move.color);
  const room = move.to === "floor" ? 0 : move.to + 1 - board.lines[move.to].count;
  const placed = Math.min(taken, room);
  const spilled = taken - placed;
  const takesMarker = move.from === "center" && state.marker === null;
  const floor = [...board.floor];
  if (takesMarker && floor.length < FLOOR_COSTS.length) floor.push("marker");
  const discarded = Math.max(0, floor.length + spilled - FLOOR_COSTS.length);
  for (let i = discarded; i < spilled; i++) floor.push(move.color);
  const cost = floorCost(floor.length) - floorCost(board.floor.length);
  return {
    taken,
    placed,
    spilled,
    discarded,
    takesMarker,
    fillsLine: room > 0 && placed === room,
    floor,
    cost,
  };
}

/** The position after a move. The round's last move leads to the phase "score". */
export function applyMove(state: State, move: Move): State {
  const { placed, discarded, takesMarker, floor } = previewMove(state, move);
  const { from, color, to } = move;
  const board = state.boards[state.turn];
  const lines = to === "floor"
    ? board.lines
    : board.lines.with(to, { color, count: board.lines[to].count + placed });
  const left = tilesAt(state, from).filter((tile) => tile !== color);
  const factories = from === "center" ? state.factories : state.factories.with(from, []);
  const center = from === "center" ? left : [...state.center, ...left].sort();
  return {
    ...state,
    phase: center.length > 0 || factories.some((tiles) => tiles.length > 0) ? "draft" : "score",
    turn: (state.turn + 1) % state.boards.length,
    marker: takesMarker ? state.turn : state.marker,
    factories,
    center,
    lid: state.lid.with(color, state.lid[color] + discarded),
    boards: state.boards.with(state.turn, { ...board, lines, floor }),
  };
}

/** The first half of a move: the tiles of one color in one place. */
export type TilePick = Omit<Move, "to">;

export function isSamePick(a: TilePick, b?: TilePick): boolean {
  return a.from === b?.from && a.color === b.color;
}
