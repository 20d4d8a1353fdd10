import type { JSX } from "preact";
import { COLOR_FILLS } from "../../../engine/colors.ts";
import type { Board } from "../../../engine/flood/board.ts";
import { colorAt } from "../../../engine/flood/game.ts";
import { CellsLayer } from "../../flood/board/layers.tsx";
import { Chip, Frame, HEIGHT, INK, MARGIN, WIDTH } from "./Frame.tsx";

/** With its border, the board fits the central square. */
const BOARD_SIDE = 560;
/** Below this size of cell, symbols turn to noise once a chat app shrinks the picture. */
const SMALLEST_WITH_SYMBOLS = 36;
/** Below this, a tile's shaded edge is hardly a pixel, and takes more than half of the renderer's time. */
const SMALLEST_WITH_EDGES = 24;
const GROUT = "#e4dac4";
const KEY = 88, KEY_PITCH = 102;

/** The color keys that the board is played with, two abreast. */
function Keys({ colors }: { colors: number }): JSX.Element {
  const top = (HEIGHT - Math.ceil(colors / 2) * KEY_PITCH + KEY_PITCH - KEY) / 2;
  const keys = Array.from({ length: colors }, (_, color) => {
    const alone = color === colors - 1 && color % 2 === 0;
    const x = WIDTH - MARGIN - KEY / 2 + (alone ? 0 : (color % 2 - 0.5) * KEY_PITCH);
    return <Chip key={color} color={color} x={x} y={top + (color >> 1) * KEY_PITCH} size={KEY} />;
  });
  return <g>{keys}</g>;
}

/** A board as its page draws it, with a ring on each start that shows even in a thumbnail. */
export function FloodPicture(
  { board, starts = [board.start] }: { board: Board; starts?: readonly number[] },
): JSX.Element {
  // Cells of whole pixels leave no seams.
  const size = Math.floor(BOARD_SIDE / Math.max(board.width, board.height));
  const width = size * board.width, height = size * board.height;
  const left = (WIDTH - width) >> 1, top = (HEIGHT - height) >> 1;
  const centerOf = (cell: number): string =>
    `${left + (cell % board.width + 0.5) * size} ${top + (Math.floor(cell / board.width) + 0.5) * size}`;
  return (
    <Frame>
      {size < SMALLEST_WITH_EDGES && <style>{"use{display:none}"}</style>}
      <rect x={left - 8} y={top - 8} width={width + 16} height={height + 20} rx={8 + size / 5} fill={GROUT} />
      {/* Smoothing so many curves would swell the file, and a chat app smooths them as it shrinks it. */}
      <svg x={left} y={top} width={width} height={height} shape-rendering="crispEdges">
        <CellsLayer board={board} symbols={size >= SMALLEST_WITH_SYMBOLS} />
      </svg>
      {starts.map((start) => (
        <g key={start} transform={`translate(${centerOf(start)}) scale(${Math.max(size * 0.42, 17)})`}>
          <circle r="1" fill={INK} />
          <circle r=".82" fill="#fff" />
          <circle r=".54" fill={INK} />
          <circle r=".4" fill={COLOR_FILLS[colorAt(board, start)]} />
        </g>
      ))}
      <Keys colors={board.colors} />
    </Frame>
  );
}
