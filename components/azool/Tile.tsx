import type { JSX } from "preact";
import type { FloorPiece } from "../../engine/azool/state.ts";
import { TILE_PALETTE } from "../../engine/azool/tiles.ts";
import { COLOR_FILLS } from "../../engine/colors.ts";
import { ColorSymbol } from "../site/ColorSymbol.tsx";

interface Props {
  piece: FloorPiece;
  /** `print`: an empty place on the wall. `ghost`: where a tile would go, or was. `last`: just played. */
  look?: "print" | "ghost" | "last";
}

/** A tile or the marker, 1em wide. It is a picture only: whatever holds it says what it is. */
export function Tile({ piece, look }: Props): JSX.Element {
  if (piece === "marker") {
    return (
      <span class="az-tile az-marker" data-look={look}>
        <svg viewBox="0 0 10 10" aria-hidden="true">
          <path d="M3.6 3.8 5.4 2.5v5" />
        </svg>
      </span>
    );
  }
  const color = TILE_PALETTE[piece];
  return (
    <span class="az-tile" data-look={look} style={{ "--fill": COLOR_FILLS[color] }}>
      <ColorSymbol color={color} />
    </span>
  );
}
