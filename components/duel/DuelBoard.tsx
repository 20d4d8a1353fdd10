import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { showsSymbols } from "../../browser/site/preferences.ts";
import { inkOn } from "../../engine/colors.ts";
import { COLORS } from "../../engine/duel/board.ts";
import { captures, cellsAt, legalMoves, type Position } from "../../engine/duel/game.ts";
import { say } from "../../words/say.ts";
import { CellsLayer, PreviewLayer } from "../flood/board/layers.tsx";
import { Surface, type SurfaceProps } from "../flood/board/Surface.tsx";
import { Swatch } from "../site/Swatch.tsx";
import { Area, floodBoard } from "./layers.tsx";

interface Props extends Pick<SurfaceProps, "ready" | "ended" | "onPick" | "onExplore" | "preview"> {
  /** As the reader sees it, like `before`. */
  position: Position;
  /** The position a move earlier, from which the mover's color spreads. */
  before?: Position;
  /** Whether the bottom corner is the reader's own. */
  yours?: boolean;
  /** Whether the color under the mouse shows what it would capture. */
  previews?: boolean;
  children?: ComponentChildren;
}

/** It is apart so that hovering redraws little. */
function Preview(
  { position, color }: { position: Position; color: Signal<number | undefined> },
): JSX.Element | null {
  if (!legalMoves(position).includes(color.value!)) return null;
  return <PreviewLayer board={floodBoard(position.cells)} cells={captures(position, color.value!)} />;
}

/** The board with both seats' areas. */
export function DuelBoard({ position, before, yours, previews, children, ...surface }: Props): JSX.Element {
  const { cells, moves, scores, colors, turn } = position, board = floodBoard(cells), mover = 1 - turn;
  const symbols = showsSymbols(COLORS);
  return (
    <Surface
      board={board}
      cells={cellsAt(position)}
      label={say.duel.board({ bottom: scores[0], top: scores[1] })}
      {...surface}
    >
      <CellsLayer board={board} symbols={symbols} />
      <Area position={position} seat={turn} symbols={symbols} />
      {before && <Area position={before} seat={mover} symbols={symbols} />}
      <Area key={moves} position={position} seat={mover} symbols={symbols} flows={!!before} />
      {yours && (
        <b class="duel-you swatched" style={`color:${inkOn(colors[0])}`} aria-hidden="true">
          <Swatch color={colors[0]} />
          {say.duel.yourCorner}
        </b>
      )}
      {children}
      {previews && <Preview position={position} color={surface.preview} />}
    </Surface>
  );
}
