import type { JSX } from "preact";
import { inkOn } from "../../engine/colors.ts";
import { SYMBOLS } from "../../engine/symbols.ts";

/** The symbol of a color, filling its parent, in the tone that shows on that color. */
export function ColorSymbol({ color }: { color: number }): JSX.Element {
  return (
    <svg viewBox="0 0 1 1" width="100%" height="100%" aria-hidden="true">
      <path d={`M.5.5${SYMBOLS[color]}`} fill={inkOn(color)} />
    </svg>
  );
}
