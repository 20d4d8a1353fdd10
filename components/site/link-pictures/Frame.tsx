/** What the pictures that chat apps show for a link have in common. They are SVG with no stylesheet. */
import type { ComponentChildren, JSX } from "preact";
import { COLOR_FILLS } from "../../../engine/colors.ts";
import { ColorSymbol } from "../ColorSymbol.tsx";
import { Logo } from "../Logo.tsx";

export const WIDTH = 1200, HEIGHT = 630;
/** The middle of the left margin. Some apps crop to the central square, so the margins are only decoration. */
export const MARGIN = 150;
export const INK = "#1d1b26";
const PAPER = "#f7f2e7";

/** A color with its symbol on a raised square: a key in flood, and a tile in Azool. */
export function Chip(
  { color, x, y, size }: { color: number; x: number; y: number; size: number },
): JSX.Element {
  return (
    <svg x={x} y={y} width={size} height={size} viewBox="0 0 100 100">
      <rect width="100" height="100" rx="20" fill={INK} />
      <rect x="4" y="4" width="92" height="88" rx="16" fill={COLOR_FILLS[color]} />
      <svg x="14" y="12" width="72" height="72">
        <ColorSymbol color={color} />
      </svg>
    </svg>
  );
}

/** The paper, with the site's name in the left margin. */
export function Frame({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={WIDTH}
      height={HEIGHT}
      font-family="Fredoka One"
      text-anchor="middle"
    >
      {/* Clipping each inner picture would double the renderer's work. */}
      <style>{"svg{overflow:visible}"}</style>
      <rect width={WIDTH} height={HEIGHT} fill={PAPER} />
      <g transform={`translate(${MARGIN - 54} 186)`}>
        <Logo size={108} />
      </g>
      <text x={MARGIN} y="368" font-size="66" fill={INK}>Color</text>
      <text x={MARGIN} y="434" font-size="66" fill={INK}>Match</text>
      {children}
    </svg>
  );
}
