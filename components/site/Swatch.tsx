import type { JSX } from "preact";
import { fillOf } from "../../engine/colors.ts";

/**
 * Paints its parent, which has the class `swatched`, in a game's color. Browsers that force colors or darken a page
 * change backgrounds but treat all drawings alike, so this matches a board's cells where a background would not.
 */
export function Swatch({ color }: { color: number }): JSX.Element {
  return (
    <svg class="swatch" aria-hidden="true">
      <rect width="100%" height="100%" fill={fillOf(color)} />
    </svg>
  );
}
