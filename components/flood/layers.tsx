/** The pictures that stack up to a board. Each fills its parent, which has the class `board`. */
import type { JSX } from "preact";
import { COLOR_FILLS, inkOn } from "../../engine/colors.ts";
import type { Board } from "../../engine/flood/board.ts";
import type { Position } from "../../engine/flood/game.ts";
import { markup } from "../site/markup.ts";
import { SYMBOLS } from "../../engine/symbols.ts";
import { areaPath, colorsOf, gridPath, outlinePath, runPaths, stampPath } from "./geometry.ts";

function path(attributes: string, d: string): string {
  return `<path ${attributes} d="${d}"></path>`;
}

function layer({ width, height }: Board, html: string, kind?: string, key?: string): JSX.Element {
  return (
    <svg key={key} viewBox={`0 0 ${width} ${height}`} class={kind} aria-hidden="true" {...markup(html)} />
  );
}

/** The board before any move. It never changes, so a move repaints none of it. */
export function cellsLayer(board: Board, symbols = false): JSX.Element {
  const { width, height, colors } = board, cells = colorsOf(board.cells);
  let html = "";
  runPaths(cells, width, colors).forEach((d, color) => html += path(`stroke="${COLOR_FILLS[color]}"`, d));
  html += path('class="grid-lines"', gridPath(width, height));
  for (let color = 0; symbols && color < colors; color++) {
    html += path(`fill="${inkOn(color)}"`, stampPath(cells, width, color, SYMBOLS[color]));
  }
  return layer(board, html);
}

/** The style that a board needs for its wave: where it starts, and how far it must go to cover every cell. */
export function waveStyle({ width, height, start }: Board): string {
  const x = (start % width + .5) / width, y = (Math.floor(start / width) + .5) / height;
  // A circle's radius in CSS is a percentage of the box's diagonal over the root of 2.
  const reach = Math.hypot(Math.max(x, 1 - x) * width, Math.max(y, 1 - y) * height) /
    Math.hypot(width, height);
  return `--x:${x * 100 | 0}%;--y:${y * 100 | 0}%;--reach:${reach * 144 | 0}%`;
}

interface CapturedOptions {
  symbols?: boolean;
  /** Whether it spreads out from the start, over the layer beneath. */
  wave?: boolean;
  key?: string;
}

/** The captured area, outlined in a light and a dark tone, with the start marked. */
export function capturedLayer(
  board: Board,
  { captured, color }: Position,
  { symbols, wave, key }: CapturedOptions = {},
): JSX.Element {
  const { width, start } = board, outline = outlinePath(captured, width), ink = inkOn(color);
  const ring = symbols ? 'r=".36" stroke-width=".07"' : 'r=".22" stroke-width=".12"';
  const html = path(`stroke="${COLOR_FILLS[color]}"`, areaPath(captured, width)) +
    (symbols ? path(`fill="${ink}" opacity=".55"`, stampPath(captured, width, 1, SYMBOLS[color])) : "") +
    path('class="edge-light"', outline) + path('class="edge-dark"', outline) +
    `<circle cx="${start % width}.5" cy="${Math.floor(start / width)}.5" stroke="${ink}" ${ring}></circle>`;
  return layer(board, html, wave ? "wave" : undefined, key);
}

/** Picks out the cells that a move would capture. */
export function previewLayer(board: Board, cells: number[]): JSX.Element {
  const marked = new Uint8Array(board.cells.length);
  for (const cell of cells) marked[cell] = 1;
  const outline = outlinePath(marked, board.width);
  const html = path('class="tint"', areaPath(marked, board.width)) +
    path('class="edge-dark"', outline) + path('class="edge-light"', outline);
  return layer(board, html, "preview");
}
