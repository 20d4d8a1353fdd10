import type { JSX } from "preact";
import { fillOf } from "../../engine/colors.ts";

/** Each patch's color and outline. static/favicon.svg is the same drawing. */
const PATCHES = [
  [4, "M5 5h13v4H9v9H5z"],
  [1, "M23 5h4v4h-4z"],
  [2, "M14 14h13v4H14z"],
  [3, "M5 23h13v4H5z"],
  [5, "M23 23h4v4h-4z"],
] as const;

/** A tiny board, in the player's palette. */
export function Logo({ size }: { size: number }): JSX.Element {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="6" fill="#1d1b26" />
      <g stroke-width="3.6" stroke-linejoin="round">
        {PATCHES.map(([color, d]) => <path key={color} d={d} fill={fillOf(color)} stroke={fillOf(color)} />)}
      </g>
    </svg>
  );
}
