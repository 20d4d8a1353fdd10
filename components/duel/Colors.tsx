import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { COLORS } from "../../engine/duel/board.ts";
import { captures, type Position } from "../../engine/duel/game.ts";
import { colorName } from "../../words/color-name.ts";
import { say } from "../../words/say.ts";
import { ColorButton } from "../flood/board/ColorButton.tsx";
import { Icon } from "../site/Icon.tsx";

const LOCK = "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4";

interface Props {
  position: Position;
  /** Whether the seat to move is this device's. */
  canMove: boolean;
  /** The color that a lesson points at. */
  pointed?: number;
  preview: Signal<number | undefined>;
  onPick(color: number): void;
}

/** A button for each color. The two that the seats have wear a lock beside their symbol. */
export function Colors({ position, canMove, pointed, preview, onPick }: Props): JSX.Element {
  function labelOf(color: number): string {
    const name = colorName(color);
    if (position.colors.includes(color)) return say.duel.lockedColor({ color: name });
    return canMove ? say.duel.openColor({ color: name, cells: captures(position, color).length }) : name;
  }
  return (
    <div class="colors" role="group" aria-label={say.duel.colors} data-can-move={canMove || undefined}>
      {Array.from({ length: COLORS }, (_, color) => {
        const locked = position.colors.includes(color);
        return (
          <ColorButton
            key={color}
            data-color={color}
            color={color}
            pointed={color === pointed}
            preview={preview}
            data-locked={locked || undefined}
            aria-label={labelOf(color)}
            aria-disabled={locked || !canMove || undefined}
            onClick={() => onPick(color)}
          >
            {locked && <Icon d={LOCK} />}
          </ColorButton>
        );
      })}
    </div>
  );
}
