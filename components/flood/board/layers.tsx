/** The pictures that stack up to a board. Each fills its parent, which has the class `board`. */
import type { ComponentChildren, JSX } from "preact";
import { fillOf, inkOn } from "../../../engine/colors.ts";
import type { Board } from "../../../engine/flood/board.ts";
import type { Position } from "../../../engine/flood/game.ts";
import { SYMBOLS } from "../../../engine/symbols.ts";
import { colorsOf, maskOf, PATCH_SCALE, patchPath, stampPath, swell } from "./geometry.ts";

/** How many steps a new color takes to cross the captured area. */
const FLOW_STEPS = 7;
/** How thick a tile is, in the units of a `patchPath`. */
const LIP = 1.4;

export function Layer(
  { board, kind, children }: { board: Board; kind?: string; children: ComponentChildren },
): JSX.Element {
  return <svg viewBox={`0 0 ${board.width} ${board.height}`} class={kind} aria-hidden="true">{children}</svg>;
}

/** The board before any move. Each patch is a tile, which stands on a shaded copy of itself. */
export function CellsLayer({ board, symbols }: { board: Board; symbols?: boolean }): JSX.Element {
  const { width } = board;
  const cells = colorsOf(board.cells);
  const colors = [...Array(board.colors).keys()];
  // Named by its cells, so that the boards on one page do not draw each other's tiles.
  const id = `tiles-${cells.reduce((hash, color) => (hash * 31 + color) >>> 0, width)}`;
  return (
    <Layer board={board}>
      <g transform={PATCH_SCALE}>
        {colors.map((color) => (
          <g key={color} fill={fillOf(color)}>
            <use href={`#${id}-${color}`} y={LIP} />
            <use href={`#${id}-${color}`} y={LIP} fill="#000" fill-opacity=".25" />
            <path id={`${id}-${color}`} d={patchPath(cells, width, color)} />
          </g>
        ))}
      </g>
      {symbols &&
        colors.map((color) => (
          <path
            key={color}
            data-symbols
            fill={inkOn(color)}
            d={stampPath(cells, width, color, SYMBOLS[color])}
          />
        ))}
    </Layer>
  );
}

/** Outlines `d`, a `patchPath`, in a light and a dark tone, so that it shows on every color. */
export function Outlined({ d, fill }: { d: string; fill?: string }): JSX.Element {
  return (
    <g transform={PATCH_SCALE}>
      <path class="edge-dark" d={d} />
      <path class="edge-light" d={d} fill={fill} />
    </g>
  );
}

interface CapturedProps {
  board: Board;
  position: Position;
  symbols?: boolean;
  /** Whether it flows out from the start and into the cells just captured, over the layer beneath. */
  flows?: boolean;
}

/** The captured area as one tile, with the start marked. */
export function CapturedLayer(
  { board, position: { captured, color }, symbols, flows }: CapturedProps,
): JSX.Element {
  const { width, start } = board, fill = fillOf(color), area = patchPath(captured, width);
  return (
    <Layer board={board} kind={flows ? "flow" : undefined}>
      {flows && swell(board, captured, FLOW_STEPS).map((part, step) => (
        <path
          key={step}
          style={`--step:${step}`}
          transform={PATCH_SCALE}
          fill={fill}
          stroke={fill}
          d={patchPath(part, width)}
        />
      ))}
      <g style={`--step:${FLOW_STEPS - 1}`}>
        <path class="lip" transform={`${PATCH_SCALE} translate(0 ${LIP})`} d={area} />
        <Outlined d={area} fill={fill} />
        {symbols && (
          <path fill={inkOn(color)} opacity=".55" d={stampPath(captured, width, 1, SYMBOLS[color])} />
        )}
      </g>
      <circle
        cx={start % width + .5}
        cy={Math.floor(start / width) + .5}
        r={symbols ? .34 : .18}
        stroke={inkOn(color)}
        stroke-width={symbols ? .07 : .1}
      />
    </Layer>
  );
}

/** Picks out the cells that a move would capture. */
export function PreviewLayer({ board, cells }: { board: Board; cells: number[] }): JSX.Element {
  return (
    <Layer board={board} kind="preview">
      <Outlined d={patchPath(maskOf(board.cells.length, cells), board.width)} fill="#ffffff30" />
    </Layer>
  );
}

/** What a won board wears: a tick, and a burst of small tiles. */
export function WinLayer({ color }: { color: number }): JSX.Element {
  return (
    <div class="win" data-win>
      <svg viewBox="-20 -20 40 40" stroke={inkOn(color)} aria-hidden="true">
        <circle r="7" />
        <path d="m-3 0 2.2 2.4 4-4.6" />
      </svg>
      {Array.from({ length: 36 }, (_, i) => <i key={i} style={`--i:${i};--fill:${fillOf(1 + i % 5)}`} />)}
    </div>
  );
}
