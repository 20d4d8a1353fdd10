import type { JSX } from "preact";
import { fillOf, inkOn } from "../../../engine/colors.ts";
import type { Board } from "../../../engine/flood/board.ts";
import { colorAt, type Position } from "../../../engine/flood/game.ts";
import type { Effect, Reason } from "../../../engine/flood/reasons.ts";
import { maskOf, PATCH_SCALE, patchPath, stampPath } from "../board/geometry.ts";
import { Layer, Outlined } from "../board/layers.tsx";

/**
 * Each move's sign for a cell that it captures, and its pip for one that it opens up, as paths from the cell's center.
 * The pips differ in shape and corner, so a cell can carry both.
 */
export const MARKS = {
  played: { sign: "m-.2-.2 .4.4m0-.4-.4.4", pip: "m-.38-.38h.32v.32h-.32z" },
  better: { sign: "m-.25 0 .17.2.33-.4", pip: "m.03.21a.18.18 0 1 0 .36 0a.18.18 0 1 0-.36 0" },
};
const FLAG = "m-.15.3v-.6l.42.17-.42.17";

interface Props {
  board: Board;
  position: Position;
  played: Effect;
  better?: Effect;
  reason?: Reason;
}

/** Outlines `cells`, all of one color, and repaints them so that `sign` takes the place of their symbols. */
function Patch(
  { board, cells, sign = "", dashed }: { board: Board; cells: number[]; sign?: string; dashed?: boolean },
): JSX.Element | null {
  if (cells.length === 0) return null;
  const mask = maskOf(board.cells.length, cells), color = colorAt(board, cells[0]);
  return (
    <g class={dashed ? "preview" : undefined}>
      <Outlined d={patchPath(mask, board.width)} fill={fillOf(color)} />
      <path class="sign" style={{ stroke: inkOn(color) }} d={stampPath(mask, board.width, 1, sign)} />
    </g>
  );
}

function Move(
  { board, effect, role }: { board: Board; effect: Effect; role: keyof typeof MARKS },
): JSX.Element {
  const { color, captures, opens } = effect, { sign, pip } = MARKS[role];
  return (
    <g data-effect={role}>
      <Patch board={board} cells={captures} sign={sign} />
      <path
        class="pip"
        fill={fillOf(color)}
        style={{ stroke: inkOn(color) }}
        d={stampPath(maskOf(board.cells.length, opens), board.width, 1, pip)}
      />
    </g>
  );
}

/** What a move captures and opens up. Beside a better one, the cells that neither touches fade. */
export function ComparisonLayer({ board, position, played, better, reason }: Props): JSX.Element {
  // What the lines leave is another matter than what their first moves open up.
  if (reason?.kind === "leaves") [played, better] = [{ ...played, opens: [] }, { ...better!, opens: [] }];
  const shown = position.captured.slice();
  for (const cell of [...played.opens, ...better?.opens ?? []]) shown[cell] = 1;
  return (
    <Layer board={board} kind="comparison">
      {better && <path class="veil" transform={PATCH_SCALE} d={patchPath(shown, board.width, 0)} />}
      {reason?.kind === "waits" && <Patch board={board} cells={reason.more} dashed />}
      {reason?.kind === "leaves" &&
        Array.from(
          { length: board.colors },
          (_, color) => (
            <Patch
              key={color}
              board={board}
              cells={reason.left.filter((cell) => colorAt(board, cell) === color)}
              sign={FLAG}
              dashed
            />
          ),
        )}
      {reason?.kind === "corner" && <Patch board={board} cells={[reason.cell]} sign={FLAG} dashed />}
      <Move board={board} effect={played} role="played" />
      {better && <Move board={board} effect={better} role="better" />}
    </Layer>
  );
}
