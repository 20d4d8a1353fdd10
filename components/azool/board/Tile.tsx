import type { JSX } from "preact";
import type { FloorPiece } from "../../../engine/azool/state.ts";
import { TILE_PALETTE } from "../../../engine/azool/tiles.ts";
import { COLOR_NAMES, fillOf, inkOn } from "../../../engine/colors.ts";
import { ColorSymbol } from "../../site/ColorSymbol.tsx";
import { Swatch } from "../../site/Swatch.tsx";

const WHITE = COLOR_NAMES.indexOf("White");

interface Props {
  piece: FloorPiece;
  /** `print`: an empty place on the wall. `ghost`: where a tile would go, or was. `last`: just played. */
  look?: "print" | "ghost" | "last";
}

/** A tile or the marker, 1em wide. It is a picture only: whatever holds it says what it is. */
export function Tile({ piece, look }: Props): JSX.Element {
  // It bears a flag, since a figure 1 would be read with the numbers beside it.
  if (piece === "marker") {
    return (
      <span class="az-tile az-marker swatched" data-look={look}>
        <Swatch color={WHITE} />
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M6 4h1.8l8 3.6-8 3.6V16H6z" fill={inkOn(WHITE)} />
        </svg>
      </span>
    );
  }
  const color = TILE_PALETTE[piece];
  return (
    <span class="az-tile swatched" data-look={look} style={{ "--fill": fillOf(color) }}>
      <Swatch color={color} />
      <ColorSymbol color={color} />
    </span>
  );
}
