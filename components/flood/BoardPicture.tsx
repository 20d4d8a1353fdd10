import type { JSX } from "preact";
import type { Board } from "../../engine/flood/board.ts";
import { replay } from "../../engine/flood/game.ts";
import { capturedLayer, cellsLayer } from "./layers.tsx";

/** A board after `moves`, to look at and not to play. */
export function BoardPicture(
  { board, moves = "", label }: { board: Board; moves?: string; label: string },
): JSX.Element {
  return (
    <div class="board" role="img" aria-label={label} style={`aspect-ratio:${board.width}/${board.height}`}>
      {cellsLayer(board)}
      {capturedLayer(board, replay(board, moves))}
    </div>
  );
}
