/** A position of Duel, drawn with flood's layers. */
import type { JSX } from "preact";
import { CELLS, COLORS, HEIGHT, STARTS, WIDTH } from "../../engine/duel/board.ts";
import { type Position, rivalOf } from "../../engine/duel/game.ts";
import { positionOf } from "../../engine/duel/packed.ts";
import type { Board } from "../../engine/flood/board.ts";
import type { Position as FloodPosition } from "../../engine/flood/game.ts";
import { CapturedLayer, CellsLayer } from "../flood/board/layers.tsx";

/** The stylesheet's measures of a board. */
export const SIDES = `--w:${WIDTH};--h:${HEIGHT}`;

/** A game in its middle, to stand for Duel. */
export const EMBLEM = "17/32530435245231234";

/** The board as flood's view takes it, starting from the corner of `seat`. */
export function floodBoard(cells: string, seat = 0): Board {
  return { width: WIDTH, height: HEIGHT, colors: COLORS, start: STARTS[seat], cells, par: null };
}

/** The cells that `seats` have, as one captured area. */
export function areaOf({ owners, colors, moves }: Position, ...seats: number[]): FloodPosition {
  const captured = Uint8Array.from(owners, (owner) => Number(seats.includes(owner!)));
  const size = captured.reduce((sum, cell) => sum + cell, 0);
  return { captured, color: colors[seats[0]], size, moves: moves.length };
}

/** The position as the player at `home` sees it: turned so that they are seat 0, at the bottom left. */
export function seenFrom(home: number, position: Position): Position {
  if (home === 0) return position;
  const { cells, owners, colors, scores, turn } = position;
  return {
    ...position,
    cells: [...cells].reverse().join(""),
    owners: owners.map((owner) => owner === null ? null : rivalOf(owner)).reverse(),
    colors: [colors[1], colors[0]],
    scores: [scores[1], scores[0]],
    turn: rivalOf(turn),
  };
}

/** Where `cell` is on the board that the player at `home` sees. */
export function cellSeenFrom(home: number, cell: number): number {
  return home === 0 ? cell : CELLS - 1 - cell;
}

interface AreaProps {
  position: Position;
  seat: number;
  symbols?: boolean;
  flows?: boolean;
}

export function Area({ position, seat, ...look }: AreaProps): JSX.Element {
  return (
    <CapturedLayer board={floodBoard(position.cells, seat)} position={areaOf(position, seat)} {...look} />
  );
}

/** A packed game's board, to look at and not to play. */
export function DuelPicture({ game = EMBLEM, home = 0 }: { game?: string; home?: number }): JSX.Element {
  const position = seenFrom(home, positionOf(game));
  return (
    <div class="board w-full" dir="ltr" aria-hidden="true" style={SIDES}>
      <CellsLayer board={floodBoard(position.cells)} />
      <Area position={position} seat={1} />
      <Area position={position} seat={0} />
    </div>
  );
}
