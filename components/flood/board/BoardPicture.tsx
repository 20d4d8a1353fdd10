import type { JSX } from "preact";
import type { Board } from "../../../engine/flood/board.ts";
import { replay } from "../../../engine/flood/game.ts";
import { CapturedLayer, CellsLayer } from "./layers.tsx";

/** A board after `moves`, to look at and not to play. */
export function BoardPicture(
  { board, moves = "", label }: { board: Board; moves?: string; label: string },
): JSX.Element {
  return (
    <div class="board" role="img" aria-label={label} style={`--w:${board.width};--h:${board.height}`}>
      <CellsLayer board={board} />
      <CapturedLayer board={board} position={replay(board, moves)} />
    </div>
  );
}
