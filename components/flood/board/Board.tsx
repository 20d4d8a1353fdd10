import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { isEcho } from "../../../browser/site/double-tap.ts";
import { offeredColors } from "../../../browser/flood/view.ts";
import type { Session } from "../../../browser/flood/session.ts";
import { showsSymbols } from "../../../browser/site/preferences.ts";
import { cellNear, cellUnder } from "./geometry.ts";
import { CapturedLayer, CellsLayer, PreviewLayer, WinLayer } from "./layers.tsx";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { captures, cellsAt } from "../../../engine/flood/game.ts";
import { count } from "../../../engine/words.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What the color under the mouse, or else the one pointed at, would capture. It is apart so that hovering redraws little. */
function Preview({ session }: { session: Session }): JSX.Element | null {
  const { link: { board }, view } = session, color = view.preview.value ?? view.pointer.value?.color;
  if (color === undefined || !view.playing.value) return null;
  return <PreviewLayer board={board} cells={captures(board, view.position.value, color)} />;
}

/** The board in play: click or tap any cell, or walk it with the arrow keys. */
export function Board({ session }: { session: Session }): JSX.Element {
  const { link: { board }, view } = session, { width, height, start } = board;
  const symbols = showsSymbols(offeredColors(session.link).length);
  const shown = view.shown.value, position = view.position.value;
  const cells = cellsAt(board, position);
  const cursor = useSignal<number | undefined>(undefined);
  const base = useMemo(() => <CellsLayer board={board} symbols={symbols} />, [symbols]);

  // After one step forward the old layer stays, untouched, for the new one to spread over.
  const last = useRef<{ shown: string; layer: JSX.Element }>();
  const layers = useMemo(() => {
    const under = shown && last.current?.shown === shown.slice(0, -1) && last.current.layer;
    const layer = (
      <CapturedLayer key={shown} board={board} position={position} symbols={symbols} flows={!!under} />
    );
    last.current = { shown, layer };
    return [under, layer];
  }, [shown, symbols]);

  const colorUnder = (event: MouseEvent): number => Number(cells[cellUnder(board, event)]);

  const onKeyDown = (event: KeyboardEvent): void => {
    // With Alt or Command, an arrow is the browser's Back or Forward. In a replay or a review, it steps.
    if (event.altKey || event.metaKey || view.watching.value) return;
    let cell = cursor.value ?? start;
    const arrow = ARROWS[event.key];
    if (arrow) {
      cell = cursor.value = cellNear(board, cell % width + arrow[0], cell / width + arrow[1]);
      const x = cell % width, y = Math.floor(cell / width);
      const color = view.preview.value = Number(cells[cell]);
      const gain = captures(board, position, color);
      view.note.value = `Row ${y + 1}, column ${x + 1}: ${COLOR_NAMES[color]}, ${
        position.captured[cell] ? "captured" : `takes ${count(gain.length, "cell")}`
      }.`;
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat && cursor.value !== undefined) session.pick(Number(cells[cell]));
    event.preventDefault();
  };

  const ready = session.ready.value;
  const ended = !view.watching.value && session.game.outcome.value || undefined;
  return (
    <div
      class="board"
      data-board
      data-cells={cells}
      data-ready={ready || undefined}
      data-ended={ended}
      role={ready ? "application" : "img"}
      tabIndex={ready ? 0 : undefined}
      aria-label={`Board, ${width} by ${height}, ${position.size} of ${cells.length} cells captured${
        ready && !view.watching.value ? ". Arrow keys explore it, and Enter picks a cell's color" : ""
      }`}
      onClick={(event) => {
        const color = colorUnder(event);
        if (!isEcho(shown.endsWith(`${color}`))) session.pick(color);
      }}
      onPointerMove={(event) =>
        view.preview.value = event.pointerType === "touch" ? undefined : colorUnder(event)}
      onPointerLeave={() => view.preview.value = undefined}
      onKeyDown={onKeyDown}
      onBlur={() => cursor.value = view.preview.value = undefined}
    >
      {base}
      {layers}
      {view.overlay.value?.layer}
      {ended === "won" && <WinLayer color={position.color} />}
      {ready && <Preview session={session} />}
      {cursor.value !== undefined && (
        <i class="cursor" style={`--column:${cursor.value % width};--row:${cursor.value / width | 0}`} />
      )}
    </div>
  );
}
