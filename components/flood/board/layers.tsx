/** The pictures that stack up to a board. Each fills its parent, which has the class `board`. */
import type { ComponentChildren, JSX } from "preact";
import { fillOf, inkOn } from "../../../engine/colors.ts";
import type { Board } from "../../../engine/flood/board.ts";
import type { Position } from "../../../engine/flood/game.ts";
import { SYMBOLS } from "../../../engine/symbols.ts";
import { areaPath, colorsOf, maskOf, outlinePath, stampPath } from "./geometry.ts";

export function Layer(
  { board, kind, children }: { board: Board; kind?: string; children: ComponentChildren },
): JSX.Element {
  return <svg viewBox={`0 0 ${board.width} ${board.height}`} class={kind} aria-hidden="true">{children}</svg>;
}

/** The board before any move. */
export function CellsLayer({ board, symbols }: { board: Board; symbols?: boolean }): JSX.Element {
  const { width } = board;
  const cells = colorsOf(board.cells);
  const colors = [...Array(board.colors).keys()];
  return (
    <Layer board={board}>
      {colors.map((color) => <path key={color} stroke={fillOf(color)} d={areaPath(cells, width, color)} />)}
      {symbols &&
        colors.map((color) => (
          <path key={color} fill={inkOn(color)} d={stampPath(cells, width, color, SYMBOLS[color])} />
        ))}
    </Layer>
  );
}

/** The style that a board needs for its wave: where it starts, and how far it must go to cover every cell. */
export function waveStyle({ width, height, start }: Board): string {
  const x = (start % width + .5) / width, y = (Math.floor(start / width) + .5) / height;
  // A circle's radius in CSS is a percentage of the box's diagonal over the root of 2.
  const reach = Math.hypot(Math.max(x, 1 - x) * width, Math.max(y, 1 - y) * height) /
    Math.hypot(width, height);
  return `--x:${x * 100 | 0}%;--y:${y * 100 | 0}%;--reach:${reach * 144 | 0}%`;
}

interface CapturedProps {
  board: Board;
  position: Position;
  symbols?: boolean;
  /** Whether it spreads out from the start, over the layer beneath. */
  wave?: boolean;
}

/** The captured area, outlined in a light and a dark tone, with the start marked. */
export function CapturedLayer(
  { board, position: { captured, color }, symbols, wave }: CapturedProps,
): JSX.Element {
  const { width, start } = board;
  const outline = outlinePath(captured, width);
  return (
    <Layer board={board} kind={wave ? "wave" : undefined}>
      <path stroke={fillOf(color)} d={areaPath(captured, width)} />
      {symbols && (
        <path
          fill={inkOn(color)}
          opacity=".55"
          d={stampPath(captured, width, 1, SYMBOLS[color])}
        />
      )}
      <path class="edge-light" d={outline} />
      <path class="edge-dark" d={outline} />
      <circle
        cx={start % width + .5}
        cy={Math.floor(start / width) + .5}
        r={symbols ? .36 : .22}
        stroke={inkOn(color)}
        stroke-width={symbols ? .07 : .12}
      />
    </Layer>
  );
}

/** Picks out the cells that a move would capture. */
export function PreviewLayer({ board, cells }: { board: Board; cells: number[] }): JSX.Element {
  const marked = maskOf(board.cells.length, cells);
  const outline = outlinePath(marked, board.width);
  return (
    <Layer board={board} kind="preview">
      <path class="tint" d={areaPath(marked, board.width)} />
      <path class="edge-dark" d={outline} />
      <path class="edge-light" d={outline} />
    </Layer>
  );
}
