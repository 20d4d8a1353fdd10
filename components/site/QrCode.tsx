import type { JSX } from "preact";
import { encode } from "uqr";

/** Black on white in both themes, which is what cameras expect. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")).join("");
  return (
    <svg
      class="aspect-square w-56 max-w-full flex-none rounded-xl border-2 border-ink bg-white"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={label}
    >
      <path d={squares} />
    </svg>
  );
}
