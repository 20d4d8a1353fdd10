import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { isEcho } from "../../../browser/site/double-tap.ts";
import { offeredColors } from "../../../browser/flood/view.ts";
import type { Session } from "../../../browser/flood/session.ts";
import { showsSymbols } from "../../../browser/site/preferences.ts";
import { Surface } from "./Surface.tsx";
import { CapturedLayer, CellsLayer, PreviewLayer, WinLayer } from "./layers.tsx";
import { captures, cellsAt } from "../../../engine/flood/game.ts";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";

/** What the color under the mouse, or else the one pointed at, would capture. It is apart so that hovering redraws little. */
function Preview({ session }: { session: Session }): JSX.Element | null {
  const { link: { board }, view } = session, color = view.preview.value ?? view.pointer.value?.color;
  if (color === undefined || !view.playing.value) return null;
  return <PreviewLayer board={board} cells={captures(board, view.position.value, color)} />;
}

/** The board in play. */
export function Board({ session }: { session: Session }): JSX.Element {
  const { link: { board }, view } = session, { width, height } = board;
  const symbols = showsSymbols(offeredColors(session.link).length);
  const shown = view.shown.value, position = view.position.value;
  const cells = cellsAt(board, position);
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

  function explore(cell: number): void {
    const color = Number(cells[cell]);
    const place = { row: Math.floor(cell / width) + 1, column: cell % width + 1, color: colorName(color) };
    view.note.value = position.captured[cell]
      ? say.flood.ownCell(place)
      : say.flood.cell({ ...place, cells: captures(board, position, color).length });
  }

  const ready = session.ready.value;
  const ended = !view.watching.value && session.game.outcome.value || undefined;
  return (
    <Surface
      board={board}
      cells={cells}
      label={say.flood.board({ width, height, captured: position.size, cells: cells.length })}
      ready={ready}
      ended={ended}
      preview={view.preview}
      onPick={(color, tapped) => tapped && isEcho(shown.endsWith(`${color}`)) || session.pick(color)}
      onExplore={view.watching.value ? undefined : explore}
    >
      {base}
      {layers}
      {view.overlay.value?.layer}
      {ended === "won" && <WinLayer color={position.color} />}
      {ready && <Preview session={session} />}
    </Surface>
  );
}
