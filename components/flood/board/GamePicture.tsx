import type { JSX } from "preact";
import type { Board } from "../../../engine/flood/board.ts";
import { replay } from "../../../engine/flood/game.ts";
import { areaPath } from "./geometry.ts";
import { CellsLayer, Layer } from "./layers.tsx";

/** A longer game's moves share tones, since the eye tells no more apart. */
const MOST_TONES = 16;

/** How much white covers the first cells. The last have none. */
const PALEST = .8;

/** A won game as one picture: each cell in its first color, and the later the move that took it, the deeper. */
export function GamePicture({ board, moves }: { board: Board; moves: string }): JSX.Element {
  const last = Math.min(moves.length, MOST_TONES - 1);
  const tones = new Uint8Array(board.cells.length);
  replay(board, moves, (cells, move) => {
    for (const cell of cells) tones[cell] = Math.ceil(move * last / moves.length);
  });
  return (
    <div class="picture" data-picture>
      <CellsLayer board={board} />
      <Layer board={board}>
        {Array.from(
          { length: last },
          (_, tone) => (
            <path
              key={tone}
              stroke="#fff"
              opacity={(PALEST * (1 - tone / last)).toFixed(2)}
              d={areaPath(tones, board.width, tone)}
            />
          ),
        )}
      </Layer>
    </div>
  );
}
