import type { JSX } from "preact";
import { fillOf } from "../../engine/colors.ts";

/**
 * Paints its parent, which has the class `swatched`, in a game's color. Unlike a background, it still matches a
 * board's cells in a browser that forces colors or darkens the page.
 */
export function Swatch({ color }: { color: number }): JSX.Element {
  return <span class="swatch" style={`--fill:${fillOf(color)}`} />;
}
