/** The small pictures on the Today page. */
import type { JSX } from "preact";
import { boardOf, parseBoardPath } from "../../engine/flood/path.ts";
import type { GameKind } from "../../engine/tables/games.ts";
import { DuelPicture } from "../duel/layers.tsx";
import { BoardPicture } from "../flood/board/BoardPicture.tsx";
import { ColorSymbol } from "../site/ColorSymbol.tsx";
import { Swatch } from "../site/Swatch.tsx";

/** The board at `path` after `moves`, within a square. */
export function BoardAt({ path, moves }: { path: string; moves?: string }): JSX.Element {
  const board = boardOf(parseBoardPath(path));
  return (
    <div style={`width:${Math.min(100, 100 * board.width / board.height)}%`}>
      <BoardPicture board={board} moves={moves} label="" />
    </div>
  );
}

function Tiles({ colors }: { colors: number[] }): JSX.Element {
  return (
    <div class="today-tiles">
      {colors.map((color) => (
        <span key={color} class="swatched">
          <Swatch color={color} />
          <ColorSymbol color={color} />
        </span>
      ))}
    </div>
  );
}

/** One for each game that has tables. */
export const GAME_PICTURES: Record<GameKind, () => JSX.Element> = {
  azool: () => <Tiles colors={[3, 1, 4, 5]} />,
  duel: () => <DuelPicture />,
};
