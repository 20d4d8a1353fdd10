import type { JSX } from "preact";
import { fillOf, inkOn } from "../../../engine/colors.ts";
import { SYMBOLS } from "../../../engine/symbols.ts";

/** A color as a marker of the review's chart. */
export function ColorMarker({ color }: { color: number }): JSX.Element {
  return (
    <>
      <circle r=".48" fill={fillOf(color)} />
      <path d={`M0 0${SYMBOLS[color]}`} fill={inkOn(color)} />
    </>
  );
}
