import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Shape } from "../../../engine/flood/board.ts";
import { cellNear, cellUnder } from "./geometry.ts";
import { say } from "../../../words/say.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface SurfaceProps {
  board: Shape;
  /** The color of each cell as it is shown. */
  cells: string;
  label: string;
  /** Until then it is only a picture. */
  ready?: boolean;
  /** How the game ended. "won" makes the board jump. */
  ended?: string;
  /** It is set to the color under the mouse or the cursor. */
  preview: Signal<number | undefined>;
  onPick(color: number, tapped: boolean): void;
  /** The cursor has come to `cell`. Without it there is no cursor, which leaves the arrows to a stepper. */
  onExplore?(cell: number): void;
  /** The layers. */
  children: ComponentChildren;
}

/** A board to play on: click or tap any cell, or walk it with the arrow keys. */
export function Surface(
  { board, cells, label, ready, ended, preview, onPick, onExplore, children }: SurfaceProps,
): JSX.Element {
  const { width, start } = board, cursor = useSignal<number | undefined>(undefined);
  const colorUnder = (event: MouseEvent): number => Number(cells[cellUnder(board, event)]);

  const onKeyDown = (event: KeyboardEvent): void => {
    // With Alt or Command, an arrow is the browser's Back or Forward.
    if (event.altKey || event.metaKey || !onExplore) return;
    let cell = cursor.value ?? start;
    const arrow = ARROWS[event.key];
    if (arrow) {
      cell = cursor.value = cellNear(board, cell % width + arrow[0], cell / width + arrow[1]);
      preview.value = Number(cells[cell]);
      onExplore(cell);
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat && cursor.value !== undefined) onPick(Number(cells[cell]), false);
    event.preventDefault();
  };

  return (
    <div
      class="board"
      data-board
      data-cells={cells}
      data-ready={ready || undefined}
      data-ended={ended}
      role={ready ? "application" : "img"}
      tabIndex={ready ? 0 : undefined}
      aria-label={ready && onExplore ? say.flood.explorable({ description: label }) : label}
      onClick={(event) => onPick(colorUnder(event), true)}
      onPointerMove={(event) => preview.value = event.pointerType === "touch" ? undefined : colorUnder(event)}
      onPointerLeave={() => preview.value = undefined}
      onKeyDown={onKeyDown}
      onBlur={() => cursor.value = preview.value = undefined}
    >
      {children}
      {cursor.value !== undefined && (
        <i class="cursor" style={`--column:${cursor.value % width};--row:${cursor.value / width | 0}`} />
      )}
    </div>
  );
}
